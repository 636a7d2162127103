format: 1
background: {top: "#27476e", bottom: "#14243b"}
camera: {tilt: 14, margin: 0.05}
players: {Red: "#e5473d", Yellow: "#f2b824", Green: "#2fa861", Blue: "#3583e0"}
meshes:
  tile: {shape: box, size: [1, 1, 0.1]}
  square: {shape: box, size: [0.9, 0.9, 0.02], corner: 0.14}
  lawn: {shape: box, size: [5.6, 5.6, 0.02], corner: 0.7}
  nest: {shape: prism, sides: 28, radius: 0.8, height: 0.03}
  counter: {shape: prism, sides: 28, radius: 0.42, height: 0.2, bevel: 0.07}
  boss: {shape: torus, radius: 0.2, thickness: 0.04}
  halo: {shape: torus, radius: 0.56, thickness: 0.07}
materials:
  tile: {colour: "#d9cfb8", shadow: false}
  path: {finish: flat, colour: "#fffaf0", shadow: false}
  star: {finish: flat, colour: "#b9ad92", shadow: false}
  red: {finish: flat, colour: "#f2958d", shadow: false}
  yellow: {finish: flat, colour: "#f8dc85", shadow: false}
  green: {finish: flat, colour: "#8ad3a6", shadow: false}
  blue: {finish: flat, colour: "#94bff2", shadow: false}
  boss: {colour: "#ffffff"}
  cue: {finish: flat, colour: "#1c2740"}
scenery:
  path: {where: red_way | yellow_way, parts: [{mesh: square, material: path}]}
  green_lane:
    where: green_way - red_way - yellow_way
    parts: [{mesh: square, material: green, at: [0, 0, 0.01]}]
  blue_lane:
    where: blue_way - red_way - yellow_way
    parts: [{mesh: square, material: blue, at: [0, 0, 0.01]}]
  red_lane:
    where: stretch(red_way, 52, 57) | start(Red)
    parts: [{mesh: square, material: red, at: [0, 0, 0.01]}]
  yellow_lane:
    where: stretch(yellow_way, 52, 57) | start(Yellow)
    parts: [{mesh: square, material: yellow, at: [0, 0, 0.01]}]
  green_start: {where: start(Green), parts: [{mesh: square, material: green, at: [0, 0, 0.01]}]}
  blue_start: {where: start(Blue), parts: [{mesh: square, material: blue, at: [0, 0, 0.01]}]}
  stars: {where: safe, parts: [{mesh: token_star, material: star, scale: [0.75, 0.75, 0.2]}]}
  red_yard: {where: b11, parts: [{mesh: lawn, material: red, at: [1.5, 1.5, 0]}]}
  yellow_yard: {where: k2, parts: [{mesh: lawn, material: yellow, at: [1.5, 1.5, 0]}]}
  green_yard: {where: k11, parts: [{mesh: lawn, material: green, at: [1.5, 1.5, 0]}]}
  blue_yard: {where: b2, parts: [{mesh: lawn, material: blue, at: [1.5, 1.5, 0]}]}
  nests:
    where: yard(Red) | yard(Yellow) | yard(Green) | yard(Blue)
    parts: [{mesh: nest, material: path}]
pieces:
  token: [{mesh: counter, material: token}, {mesh: boss, material: boss, at: [0, 0, 0.2]}]
cues:
  open: [{mesh: halo, material: cue, at: [0, 0, 0.08]}]
  haste: 1.5
events:
  move: {seconds: 0.26, ease: in_out, height: 0.4, sound: swish, landing: place}
hud:
  items:
    - {show: turn}
    - {each: player, text: "{at_home(player)}", caption: home, at: bottom}
    - {die: die, when: die > 0, area: hand, at: bottom, width: 64, height: 64}
    - {button: throw, label: Throw, primary: true, when: die == 0, area: hand, at: bottom, width: 150}
layout:
  upright: |
    board
    board
    board
    board
    board
    hand
  sideways: |
    board board board hand
start_screen: {pose: 160}
how_to_play:
  - Throw the die, and tap a token to move it. A token leaves its yard on a six.
  - A six earns another throw, but a third in a row ends the turn.
  - Landing on other players' tokens sends them back to their yards, except on a star.
  - A token needs an exact throw to come home. The first to bring all four home wins.
