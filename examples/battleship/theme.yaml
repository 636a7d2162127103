format: 1
background: {top: "#12324a", bottom: "#081826"}
camera: {tilt: 8, margin: 0.05, faces_player: true}
players: {South: "#f0a43a", North: "#c9d3dc"}
meshes:
  water: {shape: box, size: [0.95, 0.95, 0.04], corner: 0.08}
  hull:
    shape: extrude
    height: 0.2
    bevel: 0.04
    outline: [[-0.42, -0.22], [-0.3, -0.34], [0.05, -0.34], [0.46, 0], [0.05, 0.34], [-0.3, 0.34], [-0.42, 0.22]]
  deck: {shape: box, size: [0.1, 0.3, 0.14], corner: 0.04}
  turret: {shape: prism, sides: 14, radius: 0.08, height: 0.08}
  ripple: {shape: torus, radius: 0.2, thickness: 0.05}
  flame: {shape: sphere, radius: 0.24}
  drop: {shape: sphere, radius: 0.07, sides: 8}
materials:
  water: {colour: "#2b7cb8", alternate: "#2874ae", shadow: false}
  plinth: {colour: "#0e2a40"}
  deck: {colour: owner, shade: -0.35}
  foam: {finish: flat, colour: "#e6f4ff", shadow: false}
  flame: {finish: gloss, colour: "#f0402f"}
  wreck: {finish: flat, colour: "#0b1a28", opacity: 0.6}
board: {tile: []}
scenery:
  south_sea: {parts: [{mesh: water, material: water, at: [0, 0, -0.05]}]}
  north_sea: {parts: [{mesh: water, material: water, at: [0, 0, -0.05]}]}
  misses: {where: missed, parts: [{mesh: ripple, material: foam}]}
  hits: {where: hit, parts: [{mesh: flame, material: flame, at: [0, 0, 0.3]}]}
  wrecks: {where: sunk, parts: [{mesh: patch, material: wreck}]}
pieces:
  ship:
    - {mesh: hull, material: token}
    - {mesh: deck, material: deck, at: [0, 0, 0.2]}
    - {mesh: turret, material: deck, at: [0.2, 0, 0.2]}
cues: {last: [{mesh: halo, material: foam}]}
particles:
  spray: {parts: [{mesh: drop, material: foam}], count: 10}
  sparks: {parts: [{mesh: drop, material: flame}], count: 16}
events:
  put: {seconds: 0.15}
  splash: {seconds: 0.15, sound: swish, particles: spray}
  blast: {seconds: 0.25, sound: thud, rumble: 60, particles: sparks}
  sinking: {seconds: 0.5, rumble: 120, particles: sparks, say: [{text: Sunk!}]}
hud:
  items:
    - {show: turn}
    - {each: player, text: "{size(fleet) - size(pieces(sunk & sea(player)))}", caption: afloat, at: bottom}
start_screen: {pose: 60}
how_to_play:
  - Each fleet has ships of 5, 4, 3, 3 and 2 squares, hidden in its own sea.
  - Take turns to fire at one square. A ship sinks, and is shown, once all its squares are hit.
  - Whoever sinks the whole fleet first wins.
