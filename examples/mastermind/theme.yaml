format: 1
background: {top: "#3b3050", bottom: "#1c1728"}
camera: {tilt: 12}
meshes:
  tile: {shape: box, size: [1, 0.92, 0.1]}
  hole: {shape: prism, sides: 20, radius: 0.16, height: 0.01}
  peg: {shape: sphere, radius: 0.37}
  pin: {shape: sphere, radius: 0.15}
  tray: {shape: box, size: [0.86, 0.82, 0.02], corner: 0.15}
materials:
  tile: {colour: "#6b4a35", shadow: false}
  plinth: {colour: "#4a3224"}
  hole: {finish: flat, colour: "#33221a"}
  tray: {colour: "#a98462", shadow: false}
  black: {finish: gloss, colour: "#15151a"}
  white: {finish: gloss, colour: "#ffffff"}
  red: {finish: gloss, colour: "#e5393a"}
  orange: {finish: gloss, colour: "#f58a24"}
  yellow: {finish: gloss, colour: "#f7dd3c"}
  green: {finish: gloss, colour: "#35b45f"}
  blue: {finish: gloss, colour: "#3583e8"}
  purple: {finish: gloss, colour: "#a857dd"}
scenery:
  holes: {where: everywhere - edge(right), parts: [{mesh: hole, material: hole}]}
  trays: {where: edge(right), parts: [{mesh: tray, material: tray}]}
  next:
    where: sites_of(next_hole)
    parts: [{mesh: halo, material: highlight, scale: [0.75, 0.75, 0.75]}]
  # The black marks come first, and then the white.
  black_1:
    where: "{t for t in edge(right) if blacks[t] > 0}"
    parts: [{mesh: pin, material: black, at: [-0.2, 0.18, 0.1]}]
  black_2:
    where: "{t for t in edge(right) if blacks[t] > 1}"
    parts: [{mesh: pin, material: black, at: [0.2, 0.18, 0.1]}]
  black_3:
    where: "{t for t in edge(right) if blacks[t] > 2}"
    parts: [{mesh: pin, material: black, at: [-0.2, -0.2, 0.1]}]
  black_4:
    where: "{t for t in edge(right) if blacks[t] > 3}"
    parts: [{mesh: pin, material: black, at: [0.2, -0.2, 0.1]}]
  white_1:
    where: "{t for t in edge(right) if 1 in blacks[t] + 1..blacks[t] + whites[t]}"
    parts: [{mesh: pin, material: white, at: [-0.2, 0.18, 0.1]}]
  white_2:
    where: "{t for t in edge(right) if 2 in blacks[t] + 1..blacks[t] + whites[t]}"
    parts: [{mesh: pin, material: white, at: [0.2, 0.18, 0.1]}]
  white_3:
    where: "{t for t in edge(right) if 3 in blacks[t] + 1..blacks[t] + whites[t]}"
    parts: [{mesh: pin, material: white, at: [-0.2, -0.2, 0.1]}]
  white_4:
    where: "{t for t in edge(right) if 4 in blacks[t] + 1..blacks[t] + whites[t]}"
    parts: [{mesh: pin, material: white, at: [0.2, -0.2, 0.1]}]
pieces:
  red: [{mesh: peg, material: red, at: [0, 0, 0.1]}]
  orange: [{mesh: peg, material: orange, at: [0, 0, 0.1]}]
  yellow: [{mesh: peg, material: yellow, at: [0, 0, 0.1]}]
  green: [{mesh: peg, material: green, at: [0, 0, 0.1]}]
  blue: [{mesh: peg, material: blue, at: [0, 0, 0.1]}]
  purple: [{mesh: peg, material: purple, at: [0, 0, 0.1]}]
cues: {interrupt: true}
hud:
  items:
    - {text: "{10 - guesses}", caption: guesses left}
    - {button: restart, icon: restart, at: top_right}
layout:
  upright: |
    board
    board
    board
    board
    board
    choices
  sideways: |
    board choices
start_screen: {pose: 14}
end_screen:
  win: Broken in {guesses}
  loss: Out of guesses
  note: The code was {code[1]}, {code[2]}, {code[3]}, {code[4]}
how_to_play:
  - A code of four pegs is hidden. A colour may come more than once.
  - Fill a row to guess it. Each black mark is a peg in its right place.
  - Each white mark is a peg of a right colour, in the wrong place.
