format: 1
background: {top: "#fafbfd", bottom: "#e9edf3"}
camera: {tilt: 12, margin: 0.1, touch_height: 0}
lights:
  ambient: {strength: 0.44}
  key: {from: [-0.55, 0.6, 1], strength: 0.72}
  fill: {strength: 0}
  rim: {strength: 0}
  softness: 0.07
meshes:
  well: {shape: well, size: [0.95, 0.95, 0.14], opening: 0.93, recess: 0.09, bevel: 0.07, corner: 0.07}
  slab: {shape: box, size: [1.3, 1.3, 0.3], bevel: 0.04, corner: 0.22}
  # A square on the lathe: upright sides, then a low pyramid with its tip cut off.
  voxel: {shape: lathe, sides: 4, faceted: true, profile: [[0.675, 0], [0.675, 0.26], [0.4, 0.48]]}
  stone: {shape: box, size: [0.96, 0.96, 0.3], bevel: 0.06, corner: 0.12}
  crumb: {shape: box, size: [0.17, 0.17, 0.17]}
materials:
  well: {colour: "#e0e0e0", shadow: false}
  slab: {colour: "#b4b8bf"}
  tray: {finish: flat, colour: "#dfe4ec", shadow: false}
  cyan: {colour: "#10cfee"}
  magenta: {colour: "#f238c4"}
  yellow: {colour: "#ffd814"}
  lime: {colour: "#86e01e"}
  orange: {colour: "#ff8c1a"}
  stone: {colour: "#566074"}
  spark: {finish: flat, colour: "#ffb400", shadow: false}
  crumb: {colour: owner, shade: 0.25, shadow: false}
board:
  tile: [{mesh: well, material: well, at: [0, 0, -0.09]}]
  base: [{mesh: slab, material: slab, at: [0, 0, -0.345]}]
pieces:
  bar: [{mesh: voxel, material: cyan}]
  square: [{mesh: voxel, material: yellow}]
  corner: [{mesh: voxel, material: lime}]
  zigzag: [{mesh: voxel, material: magenta}]
  hook: [{mesh: voxel, material: orange}]
  stone: [{mesh: stone, material: stone}]
dock: {scale: 0.57, tray: [{mesh: tray, material: tray, at: [0, 0, -0.1]}]}
cues: {ghost: 0.62, interrupt: true}

particles:
  crumbs: {parts: [{mesh: crumb, material: crumb, at: [0, 0, 0.4]}], count: 4, speed: 2.6, lift: 4, seconds: 0.6}
  sparks: {parts: [{mesh: crumb, material: spark, at: [0, 0, 0.6]}], count: 2, speed: 4, lift: 7, seconds: 0.8}
  confetti: {parts: [{mesh: crumb, material: spark, at: [0, 0, 0.8], scale: 1.5}], count: 90, speed: 8, lift: 8, seconds: 1.3}
milestones:
  record: 1 if new_best and old_best > 0 else 0
events:
  snap: {rumble: 10}
  put: {seconds: 0.07, ease: in, height: 0.6, landing: click}
  cleared(cells, lines, streak, bonus):
    sound: arpeggio
    pitch: power(1.122, min(lines + streak - 2, 6))
    particles: sparks
    power: min(lines * lines + streak - 1, 8)
    rumble: 10
    say:
      - {text: "+{bonus}"}
      - {text: "{lines} lines!", when: lines > 1, banner: true}
      - {text: "Combo ×{streak}", when: streak > 1, banner: true}
  remove: {seconds: 0.3, ease: in, fade: true, stagger: 0.014, particles: crumbs}
  record: {sound: fanfare, particles: confetti, rumble: 60, say: [{text: New best!, banner: true}]}
  set dock: {seconds: 0.25}
hud:
  text: "#2a3140"
  panel: "#ffffff"
  accent: "#0a93c4"
  column: 560
  items:
    - {button: undo, icon: undo, at: top_left}
    - {text: "{score}", caption: SCORE, width: 132, height: 60}
    - {text: "{best}", caption: BEST, width: 132, height: 60}
    - {button: menu, icon: menu, at: top_right}
    - {text: "×{streak}", caption: STREAK, meter: streak / 5, at: bottom, width: 274, height: 46}
title_screen: {logo: art/logo.png, icon: art/icon.png, author: Playset}
ending:
  - {image: art/logo.png, text: "Not a block is out of place. There is a new challenge each day."}
credits:
  - image: art/logo.png
    text: |-
      Rules, levels, art and sound by the Playset project.

      Set in Manrope, by the Manrope Project Authors. The Spanish is model-translated.
start_screen: {pose: 24}
end_screen: {again: Restart}
coach:
  - {say: "Grey stones count as filled, and never clear.", at: stone, when: stone and moves == 0}
  - {say: Drag a shape from the dock onto the grid., when: newcomer and moves == 0}
  - {say: "Fill a whole row or column, and it clears.", when: newcomer and moves == 1}
  - {say: Clear again with your next shape for a combo., when: newcomer and streak == 1 and moves < 15}
achievements:
  thousand: {about: "Score 1,000.", when: score >= 1000}
  three_thousand: {about: "Score 3,000.", when: score >= 3000}
  on_a_roll: {about: Clear with four placements in a row., when: streak >= 4}
  spotless: {about: Empty the whole grid., when: moves > 0 and not occupied - stone}
  regular: {about: Finish the daily game seven days running., when: daily_streak >= 7}
how_to_play:
  - text: Drag a shape from the dock to anywhere it fits. Shapes cannot be turned. When all three are used, three more arrive.
    moves: 5
  - text: A full row or column clears. Nothing falls. Grey stones count as filled, and never clear.
    level: pillars
    moves: 14
  - Each block scores 1. One line scores 10, two at once 30, and three 60. Clearing on several placements in a row adds a combo bonus.
  - You can undo your last placement. The game ends when no shape in the dock fits.
sounds:
  click: {instrument: plastic, notes: "A6! . D6?", seconds: 0.04, volume: 0.6}
  arpeggio:
    seconds: 0.36
    reverb: 0.3
    volume: 0.6
    parts:
      - {instrument: pluck, notes: A4 C5 E5 G5 A5 E6!}
      - {instrument: bell, notes: ". . E5? G5? A5 E6", volume: 0.4}
  fanfare: {instrument: bell, notes: A5 C6 E6 A6+E6! -, seconds: 0.6, reverb: 0.3, volume: 0.5}
  thud: {instrument: thud, notes: A1, seconds: 0.12, volume: 0.6}
  loss: {instrument: drone, notes: A1, seconds: 1.2, reverb: 0.2, volume: 0.55}
music:
  tempo: 80
  swing: 0.12
  reverb: 0.4
  chords: >
    A1+G3+B3+C4+E4 | A1+G3+B3+C4+E4 | F2+A3+C4+E4+G4 | F2+A3+C4+E4+G4 |
    D2+F3+A3+C4+E4 | D2+F3+A3+C4+E4 | E2+G3+B3+D4+E4 | E2+A3+B3+D4+E4 |
    F2+A3+C4+E4+G4 | G2+A3+B3+D4+E4 | E2+G3+B3+D4+G4 | A1+G3+B3+C4+E4 |
    D2+F3+A3+C4+E4 | F2+A3+C4+E4+G4 | G2+A3+B3+D4+E4 | E2+A3+B3+D4+E4
  parts:
    - {instrument: pad, volume: 0.13, notes: "*"}
    - {instrument: soft_bass, volume: 0.5, notes: "1 - - . . 1? 1 - | 1 - - - . . 1? ."}
    - {instrument: pluck, volume: 0.15, pan: -0.5, octave: 1, notes: ". 2? 4 . 5? . 3 . | . 2? 4 . 3? . 5? 4?"}
    - instrument: electric_piano
      volume: 0.48
      pan: 0.25
      hold: 1.2
      notes: >
        E5 - - - - - D5 C5 | B4 - - C5 - - . . | A4 - - - C5 - G5 - | E5 - - - - - . . |
        F5 - - - - - E5 D5 | E5 - - A4 - - . . | B4 - - - D5 - G5 - | E5 - - - - - . . |
        A5 - - - G5 - E5 - | D5 - - E5 - - . . | G5 - - - E5 - D5 - | C5 - - B4 - - . . |
        A4 - - - C5 - E5 - | G5 - - E5 - - C5 - | D5 - - - - - B4 - | - - - - . . . .
    - {instrument: kick, volume: 0.5, notes: "x . . . . x? . . | x . . x? . x? . ."}
    - {instrument: brush, volume: 0.1, pan: 0.1, notes: ". x . x"}
    - {instrument: hat, volume: 0.05, pan: 0.45, notes: "x? x x? x x? x x? x"}
