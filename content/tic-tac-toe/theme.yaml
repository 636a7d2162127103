format: 1
background: {top: "#2e1d13", bottom: "#1b110b"}
camera: {tilt: 22, margin: 0.08, touch_height: 0}
lights:
  ambient: {colour: "#fff1e0", strength: 0.36}
  key: {from: [-0.75, 0.6, 0.95], colour: "#fff3df", strength: 0.86}
  fill: {from: [0.8, -0.7, 0.6], colour: "#ffe9d2", strength: 0.2}
  rim: {from: [0.7, 1, 0.2], colour: "#fff8ee", strength: 0.22}
  softness: 0.022
players: {X: "#12a148", O: "#e02424"}
meshes:
  slot: {shape: well, size: [1, 1, 0.3], opening: 0.9, recess: 0.13, bevel: 0.035, corner: 0.12}
  tray: {shape: well, size: [1.32, 1.32, 0.3], opening: 0.99, recess: 0.25, rim: 0.06}
  table: {shape: box, size: [100, 100, 0.1]}
  cross:
    shape: extrude
    height: 0.18
    bevel: 0.055
    outline: [[0.085, 0.085], [0.085, 0.33], [0.05, 0.365], [-0.05, 0.365], [-0.085, 0.33],
              [-0.085, 0.085], [-0.33, 0.085], [-0.365, 0.05], [-0.365, -0.05], [-0.33, -0.085],
              [-0.085, -0.085], [-0.085, -0.33], [-0.05, -0.365], [0.05, -0.365], [0.085, -0.33],
              [0.085, -0.085], [0.33, -0.085], [0.365, -0.05], [0.365, 0.05], [0.33, 0.085]]
  ring: {shape: torus, radius: 0.225, thickness: 0.088, sides: 56}
  slot_floor: {shape: box, size: [0.83, 0.83, 0.004], corner: 0.085}
materials:
  oak: {finish: wood, colour: "#f0cf9c", grain: "#bd8a50"}
  slot_oak: {finish: wood, colour: "#dcb57e", grain: "#ad7a43", shadow: false}
  walnut: {finish: wood, colour: "#4d3021", grain: "#2f1b11", shadow: false}
  lacquer: {finish: gloss, colour: owner}
  lamp: {finish: flat, colour: "#fff8c4", opacity: 0.72}
  brass: {finish: gloss, colour: "#f5b301"}
board:
  tile:
    - {mesh: slot, material: oak, at: [0, 0, -0.3]}
    - {mesh: slot_floor, material: slot_oak, at: [0, 0, -0.13]}
  base: [{mesh: tray, material: oak, at: [0, 0, -0.301]}]
  backdrop: [{mesh: table, material: walnut, at: [0, 0, -0.4]}]
pieces:
  X mark: [{mesh: cross, material: lacquer, at: [0, 0, -0.126], turn: [0, 0, 45]}]
  O mark: [{mesh: ring, material: lacquer, at: [0, 0, -0.038]}]
other_pieces: [{mesh: token, material: lacquer, at: [0, 0, -0.126], scale: 0.8}]
cues:
  pressed: [{mesh: slot_floor, material: lamp, at: [0, 0, -0.12]}]
  ghost: 0.3
  line: {material: brass, radius: 0.05, height: 0.14}
events:
  put: {seconds: 0.55, ease: bounce, height: 1.6, rumble: 50, landing: clack}
hud: {text: "#fff5e6", panel: "#3a2517", accent: "#f3bd5b"}
title_screen: {logo: art/logo.png, icon: art/icon.png, author: Playset}
credits:
  - image: art/logo.png
    text: |-
      Rules, art and sound by the Playset project.

      Set in Manrope, by the Manrope Project Authors. The Spanish is model-translated.
start_screen: {alternate: true}
coach:
  - {say: Pick an empty slot. Three in a line wins., when: newcomer and own_moves == 0}
achievements:
  first_line: {about: Beat the computer., when: has_won}
  from_behind: {about: Win as O., when: has_won and winner == O}
  last_slot: {about: Win with the ninth mark., when: has_won and not empty}
  old_hand: {about: Win ten games., when: games_won >= 10}
how_to_play:
  - text: Take turns to put your mark in an empty slot. X goes first, and you change sides after each game.
    moves: 4
  - Three in a row, a column or a diagonal wins. If the tray fills up first, it is a draw.
  - The adaptive opponent grows stronger when you win, and eases off when you lose.
sounds:
  # The later knocks are the piece bouncing.
  clack:
    seconds: 0.34
    reverb: 0.06
    volume: 0.8
    parts:
      - {instrument: wood, notes: "F5+A4! . . . . . ."}
      - {instrument: wood, notes: ". . . . G5 . A5?", volume: 0.3}
  win: {instrument: marimba, notes: G4 B4 D5 G5 B5+G5! -, seconds: 0.54, reverb: 0.2, volume: 0.7}
  loss: {instrument: marimba, notes: E5 B4 G4 E4! -, seconds: 0.55, reverb: 0.2, volume: 0.6}
music:
  tempo: 84
  swing: 0.1
  reverb: 0.22
  chords: >
    G2+D3+G3+B3+D4 | F#2+D3+A3+D4+E4 | E2+B2+G3+B3+D4 | C3+G3+B3+D4+E4 |
    A2+E3+G3+C4+E4 | B2+F#3+A3+D4+F#4 | C3+G3+B3+D4+E4 | D3+A3+C4+D4+G4 D3+A3+C4+D4+F#4 |
    C3+G3+B3+D4+E4 | B2+D3+G3+B3+D4 | A2+E3+G3+C4+E4 | E2+B2+G3+B3+E4 |
    C3+G3+B3+D4+E4 | C3+G3+A3+C4+Eb4 | G2+D3+G3+B3+D4 | D3+A3+C4+D4+G4 D3+A3+C4+D4+F#4
  parts:
    - {instrument: guitar, volume: 0.6, pan: -0.3, hold: 3, notes: "1! 3? 4 5? 2 4? 3 5? | 1! 4? 3 5? 2 3? 4 ."}
    - instrument: guitar
      volume: 0.75
      pan: 0.25
      hold: 1.2
      notes: >
        B4 - - D5 - - B4 A4 | A4 - - - - - F#4 A4 | G4 - - B4 - - E5 D5 | D5 - - - - - . . |
        C5 - - E5 - - C5 B4 | A4 - - - F#4 - A4 - | G4 - E4 G4 - - B4 - | A4 - - - - - . . |
        E5 - - G5 - - E5 D5 | D5 - - - B4 - D5 - | C5 - - B4 A4 - G4 A4 | B4 - - - - - . . |
        E5 - - D5 - - B4 G4 | A4 - - - C5 - Eb5 - | D5 - - B4 - - G4 - | A4 - - - - - . .
    - {instrument: soft_bass, volume: 0.22, notes: "1 - - - - - 1? -"}
    - {instrument: brush, volume: 0.05, pan: 0.4, notes: ". x? x . . x? x x?"}
