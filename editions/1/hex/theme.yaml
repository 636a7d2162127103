format: 1
background: {top: "#2b3346", bottom: "#141824"}
camera: {tilt: 18, margin: 0.5, touch_height: 0}
lights:
  ambient: {colour: "#f4f6ff", strength: 0.48}
  key: {from: [-0.55, 0.5, 1], strength: 0.62}
players: {Red: "#ea4646", Blue: "#2f7ff0"}
meshes:
  cell: {shape: prism, sides: 6, radius: 0.55, height: 0.14, bevel: 0.03, faceted: true}
  bed: {shape: prism, sides: 6, radius: 0.58, height: 0.2, faceted: true}
  # Two sides of a cell, built along its top.
  roof:
    shape: extrude
    height: 0.3
    outline: [[-0.5, 0.289], [0, 0.577], [0.5, 0.289], [0.5, 0.56], [0, 0.85], [-0.5, 0.56]]
  stone: {shape: sphere, radius: 0.39, sides: 28}
materials:
  bone: {colour: "#efe6d2", shadow: false}
  grout: {colour: "#8a7f6a", shadow: false}
  red_side: {colour: "#d93a3a", shadow: false}
  blue_side: {colour: "#2870dc", shadow: false}
  glass: {finish: gloss, colour: owner}
board:
  honeycomb: true
  tile:
    - {mesh: cell, material: bone, at: [0, 0, -0.14]}
    - {mesh: bed, material: grout, at: [0, 0, -0.26]}
  base: []
scenery:
  top: {where: edge(up), parts: [{mesh: roof, material: red_side, at: [0, 0, -0.26]}]}
  bottom: {where: edge(down), parts: [{mesh: roof, material: red_side, at: [0, 0, -0.26], turn: [0, 0, 180]}]}
  left: {where: edge(left), parts: [{mesh: roof, material: blue_side, at: [0, 0, -0.27], turn: [0, 0, 120]}]}
  right: {where: edge(right), parts: [{mesh: roof, material: blue_side, at: [0, 0, -0.27], turn: [0, 0, -60]}]}
other_pieces: [{mesh: stone, material: glass, at: [0, 0, 0.14], scale: [1, 1, 0.48]}]
cues:
  pressed: [{mesh: hex, material: highlight, at: [0, 0, 0.01], scale: 0.92}]
  ghost: 0.45
  line: {material: line, radius: 0}
events:
  put: {seconds: 0.18, ease: in, height: 0.9, rumble: 40, landing: click}
hud: {text: "#f2f4fa", panel: "#39435c", accent: "#ffd166"}
start_screen: {pose: 44}
how_to_play:
  - Take turns to put a stone on any empty cell. Red goes first.
  - Red joins the top to the bottom, and Blue the left to the right, with an unbroken chain. There is never a draw.
  - Two stones with two empty cells between them are as good as joined.

sounds:
  click:
    seconds: 0.08
    reverb: 0.15
    volume: 0.7
    parts: [{instrument: wood, notes: "A5!"}, {instrument: plastic, notes: E6, volume: 0.4}]
music:
  tempo: 66
  beats: 3
  reverb: 0.45
  chords: >
    A2+E3+B3+C#4 | F#2+C#3+A3+E4 | D2+A3+C#4+F#4 | E2+B3+E4+G#4 | C#2+G#3+B3+E4 | F#2+A3+C#4+G#4 | B2+F#3+A3+D4 |
    E2+A3+B3+D4 | D2+A3+E4+F#4 | C#2+A3+B3+E4 | G2+D3+B3+F#4 | F#2+C#3+A3+E4 | D2+F3+A3+B3 | E2+G#3+B3+D4
  parts:
    - {instrument: pad, volume: 0.4, notes: "*"}
    - {instrument: guitar, volume: 0.5, pan: -0.3, hold: 3, notes: "1 2? 3? 4? 3? 2?"}
    - instrument: vibraphone
      volume: 0.6
      pan: 0.3
      hold: 1.5
      notes: >
        E5 - - - C#5 B4 | A4 - - - . . | F#5 - - E5 C#5 - | B4 - - - . . | G#5 - E5 - B4 - | C#5 - - - A5 - | F#5 - - - D5 - |
        E5 - - - . . | A5 - - F#5 E5 - | C#5 - E5 - B5 - | B4 - D5 - F#5 - | A5 - - - E5 - | F5 - D5 - A4 - | B4 - - - . .
