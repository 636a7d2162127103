format: 1
background: {top: "#2d3436", bottom: "#2d3436"}
camera: {tilt: -4, margin: 0}
lights:
  ambient: {strength: 0.42}
  key: {from: [-0.5, 0.62, 1], strength: 0.8}
  fill: {strength: 0}
  rim: {strength: 0}
  softness: 0
meshes:
  cell: {shape: box, size: [0.99, 0.99, 0.8], bevel: 0.11, faceted: true}
  slab: {shape: box, size: [1, 1, 0.9], bevel: 0.012, faceted: true}
  disc: {shape: prism, sides: 20, radius: 0.5, height: 0.14, bevel: 0.05}
  boss: {shape: torus, radius: 0.3, thickness: 0.045, sides: 20}
  wall: {shape: plate, outline: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]}
  chip: {shape: box, size: [0.14, 0.14, 0.14]}
materials:
  cyan: {colour: "#19d3e6"}
  yellow: {colour: "#ffd82e"}
  purple: {colour: "#a55cf0"}
  green: {colour: "#35d05b"}
  red: {colour: "#f5413f"}
  blue: {colour: "#3578f6"}
  orange: {colour: "#ff9324"}
  platform: {colour: "#d5dadd"}
  gold: {finish: gloss, colour: "#ffc61a"}
  rim: {finish: flat, colour: "#c98a00", shadow: false}
  wall: {colour: owner, shadow: false}
  chip: {finish: flat, colour: owner, shade: 0.4, shadow: false}
board:
  backdrop: [{mesh: wall, material: wall, at: [0, 0, -0.5], scale: [100, 100, 1]}]
pieces:
  I: [&cell {mesh: cell, material: cyan, at: [0, 0, -0.4]}]
  O: [{<<: *cell, material: yellow}]
  T: [{<<: *cell, material: purple}]
  S: [{<<: *cell, material: green}]
  Z: [{<<: *cell, material: red}]
  J: [{<<: *cell, material: blue}]
  L: [{<<: *cell, material: orange}]
  table: [{mesh: slab, material: platform, at: [0, 0, -0.45]}]
  coin: [{mesh: disc, material: gold, at: [0, 0, 0.4]}, {mesh: boss, material: rim, at: [0, 0, 0.54]}]
arena:
  follow: max(tower, summit)
  guide: held
  wind: breeze
  sky:
    - {y: 4, colour: "#2c3335"}
    - {y: 13, colour: "#24445a"}
    - {y: 23, colour: "#3d3a70"}
    - {y: 35, colour: "#5a2f58"}
    - {y: 55, colour: "#0f1020"}
  lines:
    - y: 5 * (score // 5 + 1)
      label: "{5 * (score // 5 + 1)}"
      colour: "#6f7b80"
      when: goal == 0 and (new_best or 5 * (score // 5 + 1) != best)
    - {y: best, label: "BEST {best}", colour: "#9aa5a8", when: best > 0 and goal == 0 and not new_best}
    - {y: goal, label: "GOAL {goal}", colour: "#55efc4", when: goal > 0}
  loops:
    - {sound: whirr, pitch: "power(pace / 60, 0.5)", when: held and not locked}

particles:
  glitter: {parts: [{mesh: chip, material: chip, at: [0, 0, 0.6]}], count: 14, speed: 4, lift: 4, gravity: [0, -10, 0]}
milestones:
  storey: score // 5
  record: 1 if new_best and old_best > 0 and goal == 0 else 0
events:
  storey: {sound: rise, say: [{text: "{5 * (score // 5)} high!", banner: true}]}
  record: {sound: rise, pitch: 1.5, say: [{text: New best!, banner: true}]}
  put: {}
  locked: {sound: latch}
  impact(body, speed): {sound: thud, volume: speed / 6, rumble: 60}
  collected: {sound: coin, particles: glitter, say: [{text: "+1"}]}
  loss: {sound: crumble, rumble: 400}
hud:
  text: "#f2f5f6"
  panel: "#3d4649"
  accent: "#55efc4"
  column: 480
  items:
    - {text: "{score}", caption: HEIGHT, width: 84}
    - {text: "{wallet}", caption: COINS, width: 72}
    - {text: "{allowance - dropped}", caption: PIECES, width: 72, when: allowance > 0}
    - {text: "{round(10 * abs(breeze))}", caption: WIND, width: 72, when: gusts != 0}
    - {piece: "coming[1]", caption: NEXT, height: 60, at: bottom_right, when: previews > 0}
    - {piece: "coming[2]", caption: THEN, height: 60, at: bottom_right, when: previews > 1}
    - {piece: "coming[3]", caption: THEN, height: 60, at: bottom_right, when: previews > 2}
title_screen: {logo: art/logo.png, icon: art/icon.png, author: Playset}
ending:
  - {image: art/logo.png, text: "It is still standing. Now, how high can you go with no goal at all?"}
credits:
  - image: art/logo.png
    text: |-
      Rules, levels, art and sound by the Playset project.

      Set in Manrope, by the Manrope Project Authors. The Spanish is model-translated.
start_screen: {pose: 30}
end_screen: {win: You Made It!, again: Again}
coach:
  - {say: "Press and hold anywhere, to stop the spin.", when: newcomer and dropped == 0 and not locked}
  - {say: "Drag sideways to aim, and let go to drop.", when: newcomer and dropped == 0}
  - {say: The streaks are wind. It pushes a falling piece their way., when: abs(breeze) > 0.2 and dropped < 3}
  - {say: Drop a piece past a coin to collect it., at: coin, when: newcomer and coin and coins == 0 and dropped < 6}
  - {say: "Build as high as you can. If a piece falls off, it is over.", when: newcomer and dropped == 1}
achievements:
  house: {about: Build 10 high., when: score >= 10}
  steeple: {about: Build 20 high., when: score >= 20}
  skyscraper: {about: Build 35 high., when: score >= 35}
  magpie: {about: Collect five coins in one game., when: coins >= 5}
  builder: {about: Finish all six challenges., when: levels_won >= 6}
  regular: {about: Finish the daily tower seven days running., when: daily_streak >= 7}
how_to_play:
  - text: Press anywhere to stop the piece spinning, drag it sideways, and let go to drop it. The longer you wait, the faster it spins.
    moves: 6
  - With the keys, hold Space to stop the piece and let go to drop it. A and D or the arrows nudge it, and Enter pauses.
  - text: Your score is the height of the tower once it has settled. If any piece falls off, the game is over.
    moves: 18
  - A piece that passes near a coin collects it. Coins buy upgrades in the shop.
instruments:
  whirr: [{harmonics: [1, 0.4, 0.25, 0.1], attack: 0.12, sustain: 1, release: 0.2, tremolo: [22, 0.45]}]
  lead: [{harmonics: [1, 0.05, 0.33, 0.03, 0.18, 0.02, 0.1], damping: 0.4, attack: 0.01, decay: 0.5, sustain: 0.3, release: 0.15}]
sounds:
  button: {instrument: pop, notes: A4, seconds: 0.05, volume: 0.25}
  whirr: {instrument: whirr, notes: A3, seconds: 0.26, volume: 0.06}
  latch: {instrument: plastic, notes: "C6! . . G5", seconds: 0.07, volume: 0.6}
  thud: {instrument: thud, notes: E2, seconds: 0.12, volume: 0.95}
  rise: {instrument: lead, notes: E5 G5 B5 E6!, seconds: 0.34, reverb: 0.3, volume: 0.4}
  coin: {instrument: bell, notes: B5 E6!, seconds: 0.14, volume: 0.4}
  crumble:
    seconds: 1.5
    reverb: 0.2
    volume: 0.8
    parts:
      - {instrument: thud, notes: "A1! . E2 C2! . G2? D2 . A1 . E2? . . C2? . ."}
      - {instrument: wood, volume: 0.5, pan: 0.4, notes: "C5 G4? E5 . A4! D5? F4 B4? . E4 A4? . G4? . D4? . . C4? ."}
      - {instrument: shuffle, volume: 0.9, pan: -0.3, notes: "x! x x! x x x? x x? x? x? . x? ."}
music:
  tempo: 104
  reverb: 0.3
  chords: >
    E2+G3+B3+D4+E4 | C2+G3+B3+C4+E4 | G2+G3+B3+D4+F#4 | D2+F#3+A3+D4+E4 |
    E2+G3+B3+D4+E4 | C2+G3+B3+C4+E4 | A1+G3+A3+C4+E4 | B1+F#3+A3+B3+D4 |
    C2+G3+B3+C4+E4 | D2+F#3+A3+D4+E4 | B1+F#3+A3+B3+D4 | E2+G3+B3+D4+E4 |
    A1+G3+A3+C4+E4 | C2+G3+B3+C4+E4 | D2+G3+A3+D4+E4 | D2+F#3+A3+D4+E4
  parts:
    - {instrument: pad, volume: 0.08, notes: "*"}
    - {instrument: soft_bass, volume: 0.45, hold: 0.7, notes: "1 1? . 1 . 1? 1 1?"}
    - {instrument: pluck, volume: 0.16, pan: -0.45, notes: "2 4? 3 5? 2 4? 5 3?"}
    - instrument: lead
      volume: 0.36
      pan: 0.2
      notes: >
        B4 - - E5 - - G5 - | E5 - - - . . . . | D5 - - B4 - - D5 - | A4 - - - . . . . |
        B4 - - E5 - - G5 A5 | B5 - - G5 - - E5 - | E5 - - C5 - - A4 - | B4 - - - . . . . |
        . . G5 - E5 - C5 - | D5 - - F#5 - - A5 - | F#5 - - D5 - - B4 - | E5 - - - . . . . |
        . . A4 - C5 - E5 - | G5 - - E5 - - C5 - | D5 - - - E5 - - - | A4 - - - . . . .
    - {instrument: kick, volume: 0.45, notes: "x . x? . | x . x x?"}
    - {instrument: brush, volume: 0.12, notes: ". x . x"}
    - {instrument: hat, volume: 0.06, pan: 0.4, notes: ". x . x . x . x"}
