# Every theme starts from this one, and a game with no theme wears it as it is.
format: 1
extend: instruments.yaml
background: {top: "#2c3550", bottom: "#171b2b"}
camera: {tilt: 24, turn: 0, margin: 0.15, touch_height: 0.05, roam: false}
lights:
  ambient: {colour: "#e8eeff", strength: 0.42}
  key: {from: [-0.55, 0.45, 1], colour: "#fff6e8", strength: 0.68}
  fill: {from: [0.7, -0.8, 0.6], colour: "#dfe8ff", strength: 0.18}
  rim: {from: [0.4, 1, 0.3], strength: 0.12}
  softness: 0.04
meshes:
  tile: {shape: box, size: [0.96, 0.96, 0.12], bevel: 0.03, faceted: true}
  plinth: {shape: box, size: [1.4, 1.4, 0.35], bevel: 0.06, corner: 0.2}
  token: {shape: prism, sides: 36, radius: 0.38, height: 0.2, bevel: 0.08}
  token_square: {shape: box, size: [0.7, 0.7, 0.2], bevel: 0.05, corner: 0.1}
  token_hexagon: {shape: prism, sides: 6, radius: 0.43, height: 0.2, bevel: 0.03}
  token_triangle:
    {shape: extrude, height: 0.2, bevel: 0.03, outline: [[0, 0.47], [-0.46, -0.33], [0.46, -0.33]]}
  token_diamond:
    {shape: extrude, height: 0.2, bevel: 0.03, outline: [[0, 0.46], [-0.46, 0], [0, -0.46], [0.46, 0]]}
  token_star:
    {shape: extrude, height: 0.2, bevel: 0.03, outline: [[0, 0.47], [-0.165, 0.227], [-0.447, 0.145], [-0.266, -0.087], [-0.276, -0.38], [0, -0.28], [0.276, -0.38], [0.266, -0.087], [0.447, 0.145], [0.165, 0.227]]}
  token_cross:
    {shape: extrude, height: 0.2, bevel: 0.03, outline: [[0.42, -0.22], [0.42, 0.22], [0.22, 0.22], [0.22, 0.42], [-0.22, 0.42], [-0.22, 0.22], [-0.42, 0.22], [-0.42, -0.22], [-0.22, -0.22], [-0.22, -0.42], [0.22, -0.42], [0.22, -0.22]]}
  dot: {shape: prism, sides: 24, radius: 0.15, height: 0.01}
  halo: {shape: torus, radius: 0.44, thickness: 0.04}
  patch: {shape: box, size: [0.9, 0.9, 0.01], corner: 0.1}
  counter: {shape: prism, sides: 20, radius: 0.22, height: 0.08, bevel: 0.02}
  tray: {shape: box, size: [1, 1, 0.1], corner: 0.1}
  hex: {shape: plate, outline: [[0.5, -0.2887], [0.5, 0.2887], [0, 0.5774], [-0.5, 0.2887], [-0.5, -0.2887], [0, -0.5774]]}
  # Its slanted ends meet those of the next, whichever way the border turns.
  seam: {shape: plate, outline: [[0.5, -0.2887], [0.5, 0.2887], [0.43, 0.3291], [0.43, -0.3291]]}
  cliff: {shape: plate, outline: [[0, -0.2887], [0.5, -0.2887], [0.5, 0.2887], [0, 0.2887]]}
  plank: {shape: box, size: [1, 0.4, 0.1]}
  mat: {shape: box, size: [1.1, 1.1, 0.12], bevel: 0.03, corner: 0.1}
  rule: {shape: box, size: [1, 0.05, 0.01]}
  spot: {shape: prism, sides: 24, radius: 0.11, height: 0.015}
  bar: {shape: box, size: [1.8, 0.24, 0.14], bevel: 0.05, corner: 0.1}
  block: {shape: box, size: [1, 1, 1], bevel: 0.05, faceted: true}
  globe: {shape: sphere, radius: 0.5, sides: 28}
materials:
  body: {colour: owner}
  land: {colour: owner, shadow: false}
  seam: {finish: flat, colour: owner, shade: -0.7, shadow: false}
  cliff: {colour: owner, shade: -0.3, shadow: false}
  claim: {finish: flat, colour: owner, opacity: 0.55}
  tile: {colour: "#eee8da", alternate: "#d9d1bf", shadow: false}
  mat: {colour: "#eee8da", shadow: false}
  rule: {finish: flat, colour: "#8a8270", shadow: false}
  plinth: {colour: "#46506e"}
  token: {finish: gloss, colour: owner, outline: 0.014, outline_colour: "#3a3f52"}
  cue: {finish: flat, colour: "#3d4b78", opacity: 0.6}
  highlight: {finish: flat, colour: "#ffd75e", opacity: 0.6}
  line: {finish: gloss, colour: "#ffc83d"}
board:
  tile: [{mesh: tile, material: tile, at: [0, 0, -0.12]}]
  base: [{mesh: plinth, material: plinth, at: [0, 0, -0.42]}]
  backdrop: []
  block: [{mesh: block, material: body, at: [0, 0, -0.5]}]
  ball: [{mesh: globe, material: body}]
  claim: [{mesh: patch, material: claim, at: [0, 0, 0.01]}]
  counter: [{mesh: counter, material: token, at: [0, 0, -0.04]}]
  hex: [{mesh: hex, material: land}]
  border: [{mesh: seam, material: seam, at: [0, 0, 0.01]}]
  coast: [{mesh: cliff, material: cliff, at: [0.5, 0, 0], turn: [0, 90, 0]}]
  bridge: [{mesh: plank, material: plinth, at: [0, 0, -0.12]}]
  mat: [{mesh: mat, material: mat, at: [0, 0, -0.12]}]
  point: [{mesh: spot, material: rule}]
  line: [{mesh: rule, material: rule}]
  bar: [{mesh: bar, material: token}]
  feet: [0, 0, 0]
  honeycomb: false
other_pieces: [{mesh: token, material: token}]
cards: {paper: "#fffdf6", ink: "#22252e", back: "#2f5fb3"}
traits:
  ace: {text: A}
  jack: {text: J}
  queen: {text: Q}
  king: {text: K}
  clubs: {icon: club}
  spades: {icon: spade}
  diamonds: {icon: diamond, colour: "#cf2436"}
  hearts: {icon: heart, colour: "#cf2436"}
  red: {icon: disc, colour: "#cf2436"}
  blue: {icon: square, colour: "#2468cf"}
  green: {icon: triangle, colour: "#1c8a4a"}
  yellow: {icon: star, colour: "#c48a00"}
dock: {scale: 0.5, refused: "#e5322d", tray: [{mesh: tray, material: plinth, at: [0, 0, -0.1]}]}
cues:
  selected_scale: 1.1
  open: []
  target: [{mesh: dot, material: cue, at: [0, 0, 0.06]}]
  occupied_target: [{mesh: halo, material: cue, at: [0, 0, 0.1]}]
  pressed: [{mesh: patch, material: highlight, at: [0, 0, 0.04]}]
  hint: [{mesh: patch, material: highlight, at: [0, 0, 0.03]}]
  fatal: []
  last: []
  ghost: 0.35
  haste: 1
  interrupt: false
  aim: site
  steer: false
  line: {material: line, radius: 0.07, height: 0.3}
events:
  put: {seconds: 0.22, ease: back, sound: place}
  move: {seconds: 0.18, ease: in_out, sound: swish}
  fall: {seconds: 0.16, ease: in, landing: thud}
  remove: {seconds: 0.2, ease: in}
  capture: {seconds: 0.16, ease: in}
  change: {seconds: 0.25, ease: in_out}
  card moved: {seconds: 0.24, ease: in_out, stagger: 0.03, sound: card}
  pile shuffled: {sound: riffle}
  roll: {seconds: 0.5, sound: rattle}
  secret shown: {seconds: 1.4, sound: select}
  select: {sound: select}
  refuse: {sound: thud}
  win: {sound: win}
  draw: {sound: draw}
  loss: {sound: loss}
hud:
  text: "#f4f6fb"
  panel: "#323b58"
  accent: "#ffc83d"
  items:
    - {show: title, when: solo}
    - {text: "{score}", caption: score, at: top_right, when: solo and scored}
    - {text: "{moves} / {par}", caption: moves / par, at: top_right, when: solo and not scored and par > 0}
    - {text: "{moves}", caption: moves, at: top_right, when: solo and not scored and par == 0 and not real_time}
    - {button: undo, label: Undo, icon: undo, at: bottom, width: 120, when: solo}
    - {button: restart, label: Restart, icon: restart, at: bottom, primary: true, when: solo}
    - {button: hint, label: Hint, icon: hint, at: bottom, width: 120}
    - {show: turn, when: not solo}
    - {button: undo, icon: undo, at: top_right, when: not solo}
    - {show: tally, at: bottom, when: not solo}
    - {show: rolls, at: bottom, when: rolls_dice}
start_screen: {play: Play, pose: 5}
end_screen:
  style: auto
  win: "{winner} Wins!"
  draw: It's a Draw
  loss: Game Over
  out: Game Over
  again: Again
