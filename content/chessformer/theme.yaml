format: 1
background: {top: "#3d3550", bottom: "#211c2e"}
camera: {tilt: -6, margin: 0.05, touch_height: 0.45}
lights:
  ambient: {colour: "#fff8f0", strength: 0.62}
  key: {from: [-0.3, 0.32, 1], strength: 0.48}
  fill: {strength: 0}
  rim: {from: [-1, 0.7, 0.1], strength: 0.22}
  softness: 0.06
players: {Blue: "#3f86f5"}

meshes:
  square: {shape: box, size: [1, 1, 0.1]}
  block: {shape: box, size: [1, 1, 0.8]}
  turf: {shape: box, size: [1, 0.15, 0.86]}
  fringe:
    shape: extrude
    height: 0.83
    outline: [[-0.5, 0], [-0.5, -0.06], [-0.375, -0.15], [-0.25, -0.06], [-0.125, -0.15], [0, -0.06],
              [0.125, -0.15], [0.25, -0.06], [0.375, -0.15], [0.5, -0.06], [0.5, 0]]
  pebble: {shape: prism, sides: 6, radius: 0.06, height: 0.02, faceted: true}
  beam: {shape: box, size: [1.32, 0.16, 0.8]}
  post: {shape: box, size: [0.16, 1.42, 0.8]}

  # The chess pieces are turned on a lathe along z, then stood up along y.
  foot: {shape: lathe, sides: 10, faceted: true, profile: [[0.31, 0], [0.31, 0.07], [0.24, 0.13]]}
  stem:
    shape: lathe
    sides: 10
    faceted: true
    profile: [[0.22, 0.12], [0.13, 0.26], [0.1, 0.42], [0.19, 0.44], [0.19, 0.48], [0.1, 0.5]]
  ball: {shape: sphere, radius: 1, sides: 10, faceted: true}
  tower:
    shape: lathe
    sides: 10
    faceted: true
    profile: [[0.23, 0.12], [0.18, 0.24], [0.17, 0.52], [0.25, 0.57]]
  battlements:
    shape: extrude
    height: 0.4
    bevel: 0.02
    faceted: true
    outline: [[-0.27, 0.56], [0.27, 0.56], [0.27, 0.82], [0.15, 0.82], [0.15, 0.71], [0.06, 0.71],
              [0.06, 0.82], [-0.06, 0.82], [-0.06, 0.71], [-0.15, 0.71], [-0.15, 0.82], [-0.27, 0.82]]
  mitre:
    shape: lathe
    sides: 10
    faceted: true
    profile: [[0.09, 0.42], [0.17, 0.51], [0.175, 0.6], [0.11, 0.72], [0.02, 0.82]]
  slit: {shape: box, size: [0.04, 0.19, 0.02]}
  horse:
    shape: extrude
    height: 0.26
    bevel: 0.045
    faceted: true
    outline: [[-0.23, 0.12], [0.23, 0.12], [0.19, 0.26], [0.03, 0.46], [0.13, 0.48], [0.24, 0.42],
              [0.34, 0.52], [0.12, 0.76], [0.03, 0.79], [-0.03, 0.9], [-0.11, 0.78], [-0.22, 0.66],
              [-0.28, 0.42]]
  coronet:
    shape: extrude
    height: 0.24
    bevel: 0.02
    faceted: true
    outline: [[-0.13, 0.49], [0.13, 0.49], [0.29, 0.78], [0.1, 0.66], [0, 0.84], [-0.1, 0.66],
              [-0.29, 0.78]]
  crown:
    shape: lathe
    sides: 10
    faceted: true
    profile: [[0.11, 0.46], [0.21, 0.6], [0.1, 0.66]]
  cross:
    shape: extrude
    height: 0.08
    outline: [[-0.04, 0.64], [0.04, 0.64], [0.04, 0.74], [0.115, 0.74], [0.115, 0.81], [0.04, 0.81],
              [0.04, 0.875], [-0.04, 0.875], [-0.04, 0.81], [-0.115, 0.81], [-0.115, 0.74], [-0.04, 0.74]]
  arrow:
    shape: extrude
    height: 0.02
    outline: [[-0.09, -0.03], [0, -0.03], [0, -0.085], [0.11, 0], [0, 0.085], [0, 0.03], [-0.09, 0.03]]

  bow: {shape: torus, radius: 0.135, thickness: 0.05, sides: 12}
  blade:
    shape: extrude
    height: 0.08
    outline: [[-0.08, 0.045], [-0.08, -0.045], [0.12, -0.045], [0.12, -0.17], [0.2, -0.17],
              [0.2, -0.045], [0.27, -0.045], [0.27, -0.17], [0.36, -0.17], [0.36, 0.045]]
  gate: {shape: box, size: [0.96, 0.96, 0.76], bevel: 0.07, corner: 0.1}
  keyhole:
    shape: extrude
    height: 0.02
    outline: [[-0.11, -0.25], [0.11, -0.25], [0.05, 0], [0.12, 0.06], [0.13, 0.14], [0.09, 0.22],
              [0, 0.26], [-0.09, 0.22], [-0.13, 0.14], [-0.12, 0.06], [-0.05, 0]]
  boulder: {shape: box, size: [1, 1, 0.74], bevel: 0.06, corner: 0.2, faceted: true}
  thorn: {shape: lathe, sides: 6, faceted: true, profile: [[0.14, 0], [0.005, 0.62]]}

  dash: {shape: box, size: [0.38, 0.1, 0.01]}
  speck: {shape: sphere, radius: 0.07, sides: 6, faceted: true}

materials:
  dust: {finish: flat, colour: "#f7ecd8", shadow: false}
  shard: {colour: owner, shadow: false}
  wall: {colour: "#ecd3a7", alternate: "#c99f6e", shadow: false}
  earth: {colour: "#573a29"}
  stone: {colour: "#74533d", shadow: false}
  grass: {colour: "#72b843"}
  gold: {finish: gloss, colour: "#ffc21a", outline: 0.03, outline_colour: "#3a2504"}
  brass: {colour: "#e3a013", outline: 0.02, outline_colour: "#3a2504"}
  chalkstone: {colour: "#a9a39b", outline: 0.018, outline_colour: "#3b3733"}
  steel: {finish: gloss, colour: "#dfe6ee", outline: 0.025, outline_colour: "#0c0c14"}
  iron: {colour: "#3b3f4d"}
  timber: {colour: "#2e1e14"}
  army: {colour: owner, outline: 0.038, outline_colour: "#0c0c14"}
  enemy: {colour: "#e83b36", outline: 0.038, outline_colour: "#0c0c14"}
  ink: {finish: flat, colour: "#0c0c14", shadow: false}
  chalk: {finish: flat, colour: "#ffffff", shadow: false}
  dot: {finish: flat, colour: "#1766f0", opacity: 0.78}
  danger: {finish: flat, colour: "#ffffff", opacity: 0.9}
  warning: {finish: flat, colour: "#d81e1e", opacity: 0.85}
  beacon: {finish: flat, colour: "#ffc21a", outline: 0.015}

board:
  feet: [0, -0.5, 0.45]
  tile: [{mesh: square, material: wall, at: [0, 0, -0.1]}]
  base:
    - {mesh: beam, material: timber, at: [0, 0.58, 0]}
    - {mesh: post, material: timber, at: [-0.58, -0.2, 0]}
    - {mesh: post, material: timber, at: [0.58, -0.2, 0]}
    - {mesh: block, material: earth, at: [0, -0.7, 0], scale: [1, 0.4, 1]}
    - {mesh: beam, material: timber, at: [0, -0.98, 0]}

scenery:
  turf:
    where: block - step(block | spikes, down) - edge(up)
    parts:
      - {mesh: turf, material: grass, at: [0, 0.426, 0]}
      - {mesh: fringe, material: grass, at: [0, 0.36, 0]}
  floor:
    where: edge(down) - block - spikes
    parts:
      - {mesh: turf, material: grass, at: [0, -0.574, 0]}
      - {mesh: fringe, material: grass, at: [0, -0.64, 0]}
  pebbles:
    where: "{at for at in block if (column(at) + 2 * row(at)) % 3 != 0}"
    parts:
      - {mesh: pebble, material: stone, at: [-0.2, -0.06, 0.8], scale: [1.5, 1, 1]}
      - {mesh: pebble, material: stone, at: [0.23, -0.28, 0.8], scale: [1, 0.75, 1]}

pieces:
  block: [{mesh: block, material: earth}]
  king:
    - &foot {mesh: foot, material: army, at: [0, -0.47, 0.45], turn: [-90, 0, 0]}
    - &stem {<<: *foot, mesh: stem}
    - &crown {<<: *foot, mesh: crown}
    - &cross {mesh: cross, material: army, at: [0, -0.47, 0.41]}
  enemy_king:
    - {<<: *foot, material: enemy}
    - {<<: *stem, material: enemy}
    - {<<: *crown, material: enemy}
    - {<<: *cross, material: enemy}
  queen:
    - *foot
    - *stem
    - {mesh: coronet, material: army, at: [0, -0.47, 0.33]}
    - &pearl {mesh: ball, material: army, at: [0, 0.38, 0.45], scale: 0.052}
    - {<<: *pearl, at: [-0.28, 0.31, 0.45]}
    - {<<: *pearl, at: [0.28, 0.31, 0.45]}
  rook:
    - *foot
    - {<<: *foot, mesh: tower}
    - {mesh: battlements, material: army, at: [0, -0.47, 0.25]}
  bishop:
    - *foot
    - {<<: *stem, scale: [1, 1, 0.86]}
    - {<<: *foot, mesh: mitre}
    - {<<: *pearl, at: [0, 0.37, 0.45]}
    - {mesh: slit, material: ink, at: [0.06, 0.19, 0.62], turn: [0, 0, -35]}
  knight:
    - *foot
    - {mesh: horse, material: army, at: [0, -0.47, 0.32]}
    - {mesh: ball, material: ink, at: [0.07, 0.18, 0.58], scale: 0.032}
  pawn:
    - {<<: *foot, scale: [0.88, 0.88, 1]}
    - {<<: *stem, scale: [0.9, 0.9, 0.76]}
    - {mesh: ball, material: army, at: [0, 0.05, 0.45], scale: 0.175}
    - {mesh: arrow, material: chalk, at: [0, 0.07, 0.63], facing: pawn_forward}
  key:
    - {mesh: bow, material: gold, at: [-0.2, 0, 0.45]}
    - {mesh: blade, material: gold, at: [0, 0, 0.41]}
  lock:
    - {mesh: gate, material: brass}
    - {mesh: keyhole, material: ink, at: [0, 0, 0.77]}
  rubble:
    - &boulder {mesh: boulder, material: chalkstone, at: [-0.2, 0.25, 0], scale: [0.57, 0.47, 1]}
    - {<<: *boulder, at: [0.3, 0.25, 0], scale: [0.37, 0.47, 0.95], turn: [0, 0, -5]}
    - {<<: *boulder, at: [-0.3, -0.25, 0], scale: [0.35, 0.44, 0.95], turn: [0, 0, 7]}
    - {<<: *boulder, at: [0.19, -0.25, 0], scale: [0.55, 0.44, 1], turn: [0, 0, -3]}
  spikes:
    - &thorn {mesh: thorn, material: steel, at: [0, -0.15, 0.5], turn: [-90, 0, 0]}
    - {<<: *thorn, at: [-0.32, -0.15, 0.5]}
    - {<<: *thorn, at: [0.32, -0.15, 0.5]}
    - {mesh: block, material: iron, at: [0, -0.32, 0], scale: [1, 0.36, 1]}
other_pieces:
  - *foot
  - *stem
  - {mesh: ball, material: army, at: [0, 0.1, 0.45], scale: 0.27}

cues:
  selected_scale: 1.1
  target: [{mesh: dot, material: dot, at: [0, 0, 0.3]}]
  occupied_target: [{mesh: halo, material: danger, at: [0, 0, 0.6], scale: 1.08}]
  pressed: [{mesh: patch, material: highlight, at: [0, 0, 0.02]}]
  fatal:
    - {mesh: dash, material: chalk, at: [0, 0, 0.26], turn: [0, 0, 45], scale: [1.3, 2.1, 1]}
    - {mesh: dash, material: chalk, at: [0, 0, 0.27], turn: [0, 0, -45], scale: [1.3, 2.1, 1]}
    - {mesh: dash, material: warning, at: [0, 0, 0.3], turn: [0, 0, 45]}
    - {mesh: dash, material: warning, at: [0, 0, 0.31], turn: [0, 0, -45]}
  hint: [{mesh: halo, material: beacon, at: [0, 0, 0.9], scale: 1.08}]
  ghost: 0.4
particles:
  dust: {parts: [{mesh: speck, material: dust, at: [0, 0.07, 0.45], scale: 1.15}], count: 14, speed: 3, lift: 2, seconds: 0.45, gravity: [0, -5, 0]}
  shards: {parts: [{mesh: speck, material: shard, scale: 1.2}], count: 16, speed: 3.2, lift: 6, seconds: 0.7, gravity: [0, -12, 0]}
events:
  move: {seconds: 0.17, ease: in_out, sound: swish}
  move knight: {seconds: 0.3, ease: in_out, height: 0.7, sound: swish}
  fall: {seconds: 0.2, ease: in, squash: 0.28, rumble: 90, landing: land, particles: dust}
  capture: {seconds: 0.18, ease: in, sound: topple, particles: shards}
  capture enemy_king: {seconds: 0.75, topple: true, sound: topple, particles: shards}
  capture key: {seconds: 0.18, ease: in, sound: jingle, particles: shards}
  remove: {seconds: 0.2, ease: in, sound: shatter, particles: shards}
  remove lock: {seconds: 0.3, ease: in, fade: true, sound: unlock, particles: shards}
  remove rubble: {seconds: 0.16, ease: in, sound: crumble, particles: shards}
hud: {text: "#fdf6ea", panel: "#4a4162", accent: "#ffc94d"}
end_screen: {win: Level Complete!}
variants:
  meadow: {worlds: [First Moves]}
  orchard:
    worlds: [Standing Together]
    background: {top: "#4a3a2c", bottom: "#251c16"}
    hud: {panel: "#5a4634"}
    materials:
      wall: {colour: "#f3dfae", alternate: "#dcb878", shadow: false}
      earth: {colour: "#5d3320"}
      stone: {colour: "#7a482e", shadow: false}
      grass: {colour: "#e08a2b"}
  castle:
    worlds: [Lock and Key]
    background: {top: "#2f3a4d", bottom: "#171d29"}
    hud: {panel: "#3c4a62"}
    materials:
      wall: {colour: "#d5d9de", alternate: "#aeb6c1", shadow: false}
      earth: {colour: "#444b5c"}
      stone: {colour: "#5b6478", shadow: false}
      grass: {colour: "#6f9a58"}
  desert:
    worlds: [Loose Ground]
    background: {top: "#6b3f2a", bottom: "#33190f"}
    hud: {panel: "#744831"}
    materials:
      wall: {colour: "#fbe9c0", alternate: "#efcb8c", shadow: false}
      earth: {colour: "#8f4a26"}
      stone: {colour: "#ad6236", shadow: false}
      grass: {colour: "#f0bd55"}
  embers:
    worlds: [Sharp Ends]
    background: {top: "#451e22", bottom: "#1d0c10"}
    hud: {panel: "#592a2e"}
    materials:
      wall: {colour: "#e6c9b8", alternate: "#c9a08c", shadow: false}
      earth: {colour: "#2f2527"}
      stone: {colour: "#4a3a3b", shadow: false}
      grass: {colour: "#f0762b"}
  harbour:
    worlds: [Pawn Parade]
    background: {top: "#1d4450", bottom: "#0d222a"}
    hud: {panel: "#2a5663"}
    materials:
      wall: {colour: "#e3f0e4", alternate: "#b4d6cb", shadow: false}
      earth: {colour: "#4f4334"}
      stone: {colour: "#6c5c48", shadow: false}
      grass: {colour: "#e8d08a"}
  sky:
    worlds: [From Above]
    background: {top: "#33568c", bottom: "#1a2c4f"}
    hud: {panel: "#3a5a8e"}
    materials:
      wall: {colour: "#eef6fd", alternate: "#cbe0f4", shadow: false}
      earth: {colour: "#55607c"}
      stone: {colour: "#717d9b", shadow: false}
      grass: {colour: "#ffffff"}
  palace:
    worlds: [Royal Court]
    background: {top: "#4a2149", bottom: "#230f25"}
    hud: {panel: "#5c2f5c"}
    materials:
      wall: {colour: "#f7ecdf", alternate: "#dfc6cf", shadow: false}
      earth: {colour: "#4d2750"}
      stone: {colour: "#6a3a6d", shadow: false}
      grass: {colour: "#f2c14a"}
  ruins:
    worlds: [Old Ruins]
    background: {top: "#26402f", bottom: "#111f17"}
    hud: {panel: "#34523f"}
    materials:
      wall: {colour: "#dfe3c4", alternate: "#b8c39b", shadow: false}
      earth: {colour: "#45483a"}
      stone: {colour: "#5f6350", shadow: false}
      grass: {colour: "#3f9a55"}
  night:
    worlds: [The Long Way]
    background: {top: "#1b1d3f", bottom: "#0a0b1c"}
    hud: {panel: "#303364"}
    materials:
      wall: {colour: "#cfcbe8", alternate: "#a5a1cf", shadow: false}
      earth: {colour: "#27284a"}
      stone: {colour: "#3b3d68", shadow: false}
      grass: {colour: "#8fe3d6"}
achievements:
  first_crown: {about: Win a level., when: has_won}
  last_stand: {about: Win with no piece left., when: has_won and not mine}
  long_sight: {about: Earn three stars at a par of twelve or more., when: stars_earned == 3 and par >= 12}
  halfway: {about: Win fifty levels., when: levels_won >= 50}
  grandmaster: {about: Win all hundred levels., when: levels_won >= 100}
  regular: {about: Solve the daily puzzle seven days running., when: daily_streak >= 7}
title_screen: {logo: art/logo.png, icon: art/icon.png, author: Playset}
ending:
  - {image: art/logo.png, text: "The last king has fallen, and the board is still."}
  - Every level has a shortest way. How many of them have you found?
credits:
  - image: art/logo.png
    text: |-
      Rules, levels, art and sound by the Playset project.

      Set in Manrope, by the Manrope Project Authors. The Spanish is model-translated.
how_to_play:
  - text: Capture every red king. Your pieces move as they do in chess, and the kings never move.
    level: two-crowns
  - Pick a piece and then a dot, or drag it there. A pawn walks the way that its arrow points.
  - text: After each move, your pieces fall until they land on the ground, on a king or on each other.
    level: footstool
  - Falling onto a king does not capture it, except in the world From Above.
  - text: Take every key, by moving or falling onto it, and the locks open. Rubble gives way when a piece moves off it. A piece that lands on spikes is lost.
    level: gatehouse
  - Finish within par, and with no hint, for three stars. Undo costs nothing.
sounds:
  select: {instrument: wood, notes: C6, seconds: 0.05, volume: 0.45}
  land:
    seconds: 0.22
    reverb: 0.1
    parts:
      - {instrument: thud, notes: "A1!"}
      - {instrument: thud, notes: E2, volume: 0.55}
      - {instrument: wood, notes: D4, volume: 0.45}
  topple: {instrument: wood, notes: "A4! . E5? C5?", seconds: 0.16, volume: 0.5}
  jingle: {instrument: bell, notes: "C6 F6!", seconds: 0.14, reverb: 0.25, volume: 0.4}
  unlock: {instrument: wood, notes: "F4 . C5 F5!", seconds: 0.2, reverb: 0.15, volume: 0.5}
  crumble: {instrument: wood, notes: "D4! B3? C4 G3? A3?", seconds: 0.2, volume: 0.45}
  shatter: {instrument: piano, notes: "E3+Bb3!", seconds: 0.3, reverb: 0.2, volume: 0.5}
  win:
    seconds: 0.9
    reverb: 0.3
    volume: 0.75
    parts:
      - {instrument: piano, notes: "F3+C4+F4+A4+C5+F5!", strum: 0.022}
      - {instrument: bell, notes: "F5+A5+C6", strum: 0.06, volume: 0.45}
music:
  tempo: 76
  beats: 3
  reverb: 0.38
  volume: 0.9
  chords: >
    F2+C3+A3+E4 | A2+E3+G3+C4 | Bb2+F3+A3+D4 | A2+F3+C4+E4 |
    G2+D3+Bb3+F4 | D3+A3+C4+F4 | Bb2+F3+A3+D4 | C3+G3+Bb3+D4 |
    F2+C3+A3+E4 | A2+E3+G3+C4 | D3+A3+C4+F4 | Bb2+F3+A3+D4 |
    G2+D3+Bb3+F4 | A2+E3+G3+C4 | Bb2+F3+A3+D4 | C3+G3+Bb3+E4 |
    Bb2+F3+A3+D4 | Bb2+F3+G3+Db4 | F2+C3+A3+E4 | C3+G3+Bb3+D4
  parts:
    - {instrument: piano, volume: 0.45, pan: -0.3, notes: "1"}
    - {instrument: piano, volume: 0.6, pan: -0.15, hold: 2, notes: ". 2? 3? 4? 3? . | . 2? 3+4? - . ."}
    - instrument: piano
      volume: 0.7
      pan: 0.2
      hold: 1.3
      notes: >
        A4 - C5 - G5 - | E5 - - - - - | D5 - F5 - A5 G5 | F5 - - - C5 - |
        Bb4 - D5 - A5 - | F5 - - - E5 D5 | D5 - - - C5 Bb4 | G4 - - - - - |
        A4 - C5 - G5 - | E5 - - - G5 - | A5 - - - C6 A5 | F5 - - - - - |
        D5 - F5 - Bb5 - | A5 - - - E5 - | F5 - E5 - D5 - | C5 - - - - - |
        D5 - F5 - A5 - | G5 - - - F5 - | A4 - - - - - | . . . . G4? -
