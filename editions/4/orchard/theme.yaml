format: 1
background: {top: "#ffe9c2", bottom: "#f7c98b"}
camera: {tilt: 0, margin: 0}
lights:
  ambient: {strength: 0.58}
  key: {from: [-0.45, 0.6, 1], strength: 0.56}
  fill: {from: [0.6, -0.7, 0.5], strength: 0.1}
  rim: {strength: 0}
  softness: 0.08
meshes:
  fruit: {shape: sphere, radius: 0.5, sides: 32}
  eye: {shape: prism, sides: 10, radius: 0.042, height: 0.01}
  smile: {shape: plate, outline: [[-0.09, 0], [-0.05, -0.055], [0, -0.07], [0.05, -0.055], [0.09, 0], [0, -0.022]]}
  leaf: {shape: plate, outline: [[0, 0], [0.05, 0.09], [0.15, 0.12], [0.22, 0.1], [0.17, 0.02], [0.08, -0.02]]}
  pane: {shape: box, size: [1, 1, 1]}
  drop: {shape: sphere, radius: 0.11, sides: 6}
materials:
  currant: &skin {finish: gloss, colour: "#4a4fc4", shadow: false}
  cherry: {<<: *skin, colour: "#d81e45"}
  plum: {<<: *skin, colour: "#9444c9"}
  lime: {<<: *skin, colour: "#8fd12a"}
  orange: {<<: *skin, colour: "#ff8c1a"}
  apple: {<<: *skin, colour: "#f03c2e"}
  peach: {<<: *skin, colour: "#ffa9a0"}
  honeydew: {<<: *skin, colour: "#ece463"}
  melon: {<<: *skin, colour: "#23a04b"}
  ink: {finish: flat, colour: "#2c1a14", shadow: false}
  leaf: {finish: flat, colour: "#2e7d32", shadow: false}
  glass: {finish: flat, colour: "#b4753c", shadow: false}
  juice: {finish: flat, colour: owner, shade: 0.2, shadow: false}
pieces:
  currant:
    - {mesh: fruit, material: currant}
    - &left {mesh: eye, material: ink, at: [-0.16, 0.03, 0.5]}
    - &right {mesh: eye, material: ink, at: [0.16, 0.03, 0.5]}
    - &smile {mesh: smile, material: ink, at: [0, -0.07, 0.51]}
    - &leaf {mesh: leaf, material: leaf, at: [0, 0.37, 0.5]}
  cherry: [{mesh: fruit, material: cherry}, *left, *right, *smile, *leaf]
  plum: [{mesh: fruit, material: plum}, *left, *right, *smile, *leaf]
  lime: [{mesh: fruit, material: lime}, *left, *right, *smile, *leaf]
  orange: [{mesh: fruit, material: orange}, *left, *right, *smile, *leaf]
  apple: [{mesh: fruit, material: apple}, *left, *right, *smile, *leaf]
  peach: [{mesh: fruit, material: peach}, *left, *right, *smile, *leaf]
  honeydew: [{mesh: fruit, material: honeydew}, *left, *right, *smile, *leaf]
  melon: [{mesh: fruit, material: melon}, *left, *right, *smile, *leaf]
  glass: [{mesh: pane, material: glass, at: [0, 0, -0.5]}]
arena:
  guide: held
  lines:
    - {y: 10, colour: "#b4753c", when: brimming < 0.3}
    - {y: 10, colour: "#e0242a", label: TOO FULL!, when: brimming >= 0.3}
particles:
  juice: {parts: [{mesh: drop, material: juice, at: [0, 0, 2]}], count: 14, speed: 5, lift: 5, seconds: 0.5, gravity: [0, -14, 0]}
events:
  put: {}
  dropped: {sound: select}
  bump(speed): {sound: bump, volume: (speed - 2) / 14}
  grew(fruit, gain): {sound: plop, particles: juice, rumble: 25, say: [{text: "+{gain}", when: gain > 5}]}
hud:
  text: "#4a2c17"
  panel: "#fff8ea"
  accent: "#d9541e"
  column: 520
  items:
    - {text: "{score}", caption: SCORE}
    - {text: "{best}", caption: BEST}
    - {piece: coming, at: top_right}
start_screen: {pose: 110}
end_screen: {loss: The Jar Is Full}
how_to_play:
  - Press and drag to aim, and let go to drop the fruit. The next one is shown at the top right.
  - Two of a kind that touch grow into the next larger fruit, and the larger it is the more it scores.
  - The game ends when fruit stays above the line for two seconds.
  - With the keys, A and D or the arrows aim, and Space drops.

sounds:
  bump: {instrument: thud, notes: G2, seconds: 0.08, volume: 0.6}
  plop: {seconds: 0.12, volume: 0.6, parts: [{instrument: pop, notes: G4 D5}, {instrument: marimba, notes: ". G5", volume: 0.5}]}
music:
  tempo: 108
  swing: 0.2
  reverb: 0.2
  chords: >
    C2+E4+G4+C5 | A2+E4+A4+C5 | D2+F4+A4+D5 | G2+F4+G4+B4 | C2+E4+G4+C5 | E2+E4+G#4+B4 | F2+F4+A4+C5 | G2+F4+G4+B4 |
    F2+F4+A4+C5 | G2+D4+G4+B4 | E2+E4+G4+B4 | A2+E4+A4+C5 | D2+F4+A4+C5 | G2+F4+G4+B4 | C2+E4+G4+C5 | G2+D4+G4+B4
  parts:
    - {instrument: guitar, volume: 0.3, pan: -0.3, strum: 0.012, notes: ". . * - . *? * -"}
    - {instrument: upright_bass, volume: 0.6, notes: "1 . 1? ."}
    - instrument: marimba
      volume: 0.7
      pan: 0.25
      notes: >
        E5 . G5 . C6 . G5 E5 | A5 . . E5 . . . . | F5 . A5 . D6 . A5 F5 | G5 . . D5 . . . . |
        E5 . G5 . C6 . D6 E6 | B5 . . G#5 . . E5 . | A5 . C6 A5 F5 . A5 . | G5 . . . . . . . |
        A5 . A5 C6 . A5 F5 . | B5 . B5 D6 . B5 G5 . | G5 . B5 . E6 . D6 B5 | C6 . . A5 . . . . |
        F5 . A5 . C6 . A5 . | B5 . G5 . F5 . D5 . | E5 . G5 . C5 . . . | . . D5 . G5 . . .
    - {instrument: brush, volume: 0.08, notes: "x? x x? x"}
