format: 1
background: {top: "#3b3330", bottom: "#191514"}
meshes:
  crown: {shape: torus, radius: 0.2, thickness: 0.035}
materials:
  tile: {colour: "#ead6b3", alternate: "#8a5f41", shadow: false}
  plinth: {finish: wood, colour: "#573724", grain: "#362014"}
  gold: {finish: gloss, colour: "#e9b949"}
  cue: {finish: flat, colour: "#ffe08a", opacity: 0.9}
pieces:
  man: [{mesh: token, material: token}]
  king:
    - {mesh: token, material: token}
    - {mesh: token, material: token, at: [0, 0, 0.2]}
    - {mesh: crown, material: gold, at: [0, 0, 0.4]}
events:
  move: {seconds: 0.2, height: 0.2, landing: place}
hud: {panel: "#51443e"}
