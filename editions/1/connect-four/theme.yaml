format: 1
background: {top: "#fdf3dd", bottom: "#f0d9ae"}
camera: {tilt: -8, margin: 0.1, touch_height: 0.2}
lights:
  ambient: {colour: "#ffffff", strength: 0.55}
  key: {from: [-0.4, 0.5, 1], strength: 0.55}
  fill: {from: [0.8, -0.3, 0.6], strength: 0.12}
  softness: 0.05
players: {Red: "#ec3b3b", Yellow: "#ffc91f"}
meshes:
  # A square with a round hole is made of two halves.
  half:
    shape: extrude
    height: 0.08
    outline: [[0.5, 0], [0.5, 0.5], [-0.5, 0.5], [-0.5, 0], [-0.4, 0], [-0.37, 0.153], [-0.283, 0.283],
              [-0.153, 0.37], [0, 0.4], [0.153, 0.37], [0.283, 0.283], [0.37, 0.153], [0.4, 0]]
  lip: {shape: torus, radius: 0.405, thickness: 0.028, sides: 24}
  back: {shape: box, size: [1, 1, 0.05]}
  post: {shape: box, size: [0.26, 1.62, 0.5], bevel: 0.05, corner: 0.1}
  rail: {shape: box, size: [1.1, 0.16, 0.38]}
  foot: {shape: box, size: [2.1, 0.26, 0.8], bevel: 0.06, corner: 0.12}
  disc:
    shape: lathe
    sides: 24
    profile: [[0.42, 0], [0.44, 0.04], [0.44, 0.16], [0.41, 0.2], [0.3, 0.2], [0.26, 0.15], [0, 0.15]]
materials:
  rack: {finish: gloss, colour: "#2568dd"}
  frame: {finish: gloss, colour: "#1a4cad"}
  back: {colour: "#132a5c", shadow: false}
  plastic: {finish: gloss, colour: owner}
  line: {finish: gloss, colour: "#ffffff"}
board:
  tile:
    - {mesh: back, material: back, at: [0, 0, -0.05]}
    - {mesh: half, material: rack, at: [0, 0, 0.22]}
    - {mesh: half, material: rack, at: [0, 0, 0.22], turn: [0, 0, 180]}
    - {mesh: lip, material: rack, at: [0, 0, 0.3]}
  base:
    - {mesh: post, material: frame, at: [-0.63, -0.08, -0.08]}
    - {mesh: post, material: frame, at: [0.63, -0.08, -0.08]}
    - {mesh: rail, material: rack, at: [0, 0.575, -0.08]}
    - {mesh: rail, material: rack, at: [0, -0.575, -0.08]}
    - {mesh: foot, material: frame, at: [0, -0.8, -0.2]}
other_pieces: [{mesh: disc, material: plastic}]
cues:
  aim: column
  pressed: [{mesh: dot, material: highlight, at: [0, 0, 0.02], scale: [2.7, 2.7, 1]}]
  ghost: 0.5
  line: {material: line, radius: 0.07, height: 0.42}
events:
  put: {seconds: 0.08, ease: out, sound: slot}
  fall: {seconds: 0.3, ease: bounce, rumble: 50, landing: clatter}
hud: {text: "#1d2b4d", panel: "#fffaf0", accent: "#2568dd"}
start_screen: {pose: 15}
how_to_play:
  - Take turns to drop a disc into a column. Red goes first.
  - Four of your colour in a row, a column or a diagonal wins. If the rack fills up first, it is a draw.

sounds:
  slot: {instrument: plastic, notes: C6, seconds: 0.05, volume: 0.4}
  clatter: {instrument: plastic, notes: "E5! . . . G5 . A5?", seconds: 0.22, volume: 0.75}
  win: {instrument: marimba, notes: C5 E5 G5 A5 C6+E5! -, seconds: 0.55, reverb: 0.2, volume: 0.7}
music:
  tempo: 108
  swing: 0.14
  reverb: 0.18
  chords: >
    C2+E4+G4+A4 | A1+E4+G4+C5 | D2+F4+A4+C5 | G1+F4+B4+D4 | E2+G4+B4+D4 | A1+E4+G4+C#4 | D2+F4+A4+C4 | G1+F4+B3+D4 |
    F2+A3+C4+E4 | F2+Ab3+C4+D4 | E2+G3+B3+D4 | A1+G3+C#4+E4 | D2+F#3+A3+C4 | G1+F3+B3+D4 | C2+E4+G4+A3 | G1+F4+B3+D4
  parts:
    - {instrument: upright_bass, volume: 0.5, octave: 1, notes: "1 . 1? . | 1 . . 1?"}
    - {instrument: electric_piano, volume: 0.4, pan: -0.3, notes: ". . * . . . *? ."}
    - instrument: marimba
      volume: 0.7
      pan: 0.25
      notes: >
        E5 G5 . A5 G5 . E5 . | C5 . E5 . . . . . | D5 F5 . A5 G5 . F5 . | D5 - - . . . G4 B4 |
        E5 G5 . B5 A5 . G5 . | E5 . C#5 . A4 . . . | F5 . E5 D5 . A4 C5 . | B4 - - . . . . . |
        A5 . A5 G5 . F5 E5 . | F5 . Ab5 . . D5 . . | G5 . G5 E5 . D5 B4 . | C#5 . E5 . A5 . . . |
        F#5 . D5 . A5 . F#5 . | G5 F5 . D5 B4 . D5 . | C5 - - . E5 . C5 . | . . . . G4 A4 B4 D5
    - {instrument: hat, volume: 0.05, pan: 0.4, notes: "x . x x? x . x x?"}
