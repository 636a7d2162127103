format: 1
background: {top: "#bfe3ea", bottom: "#7fb6c6"}
camera: {tilt: 16}
meshes:
  tile: {shape: box, size: [0.96, 0.96, 0.1], corner: 0.06}
  body: {shape: box, size: [0.86, 0.78, 0.26], bevel: 0.08, corner: 0.2}
  glass: {shape: box, size: [0.26, 0.62, 0.14], bevel: 0.05, corner: 0.1}
  roof: {shape: box, size: [0.02, 0.54, 0.17], bevel: 0.005}
  lamp: {shape: sphere, radius: 0.07, sides: 10}
  wheel: {shape: box, size: [0.22, 0.08, 0.16], corner: 0.03}
  arrow: {shape: extrude, height: 0.02, outline: [[-0.1, -0.3], [0.16, 0], [-0.1, 0.3]]}
materials:
  tile: {colour: "#59616f", shadow: false}
  plinth: {colour: "#3a404c"}
  paint: {finish: gloss, colour: owner}
  red: {finish: gloss, colour: "#ea2f2f"}
  glass: {finish: gloss, colour: "#1e2b3d"}
  lamp: {finish: flat, colour: "#fff6c9"}
  tyre: {colour: "#17191e"}
  cue: {finish: flat, colour: "#ffffff", opacity: 0.7}
scenery:
  exit:
    where: ray(red_car, right, everywhere) & edge(right)
    parts: [{mesh: arrow, material: red, at: [0.58, 0, 0]}]
pieces:
  red_car:
    - {mesh: body, material: red, at: [0, 0, 0.04]}
    - &glass {mesh: glass, material: glass, at: [0, 0, 0.28]}
    - {mesh: roof, material: red, at: [0, 0, 0.28]}
    - &lamp1 {mesh: lamp, material: lamp, at: [0.36, 0.22, 0.24]}
    - &lamp2 {mesh: lamp, material: lamp, at: [0.36, -0.22, 0.24]}
    - &wheel1 {mesh: wheel, material: tyre, at: [0.13, 0.39, 0]}
    - &wheel2 {mesh: wheel, material: tyre, at: [0.13, -0.39, 0]}
    - &wheel3 {mesh: wheel, material: tyre, at: [-0.13, 0.39, 0]}
    - &wheel4 {mesh: wheel, material: tyre, at: [-0.13, -0.39, 0]}
  vehicle:
    - {mesh: body, material: paint, at: [0, 0, 0.04]}
    - {mesh: roof, material: paint, at: [0, 0, 0.28]}
    - *glass
    - *lamp1
    - *lamp2
    - *wheel1
    - *wheel2
    - *wheel3
    - *wheel4
faces:
  vehicle:
    # By its lane and its length, which never change.
    by: (2 * size(whole(here)) + (row(here) if left in lengthways(here) else column(here) + 3)) % 6
    colours: {0: "#f6c445", 1: "#4aa3df", 2: "#58c48a", 3: "#a37be0", 4: "#f1f3f5", 5: "#2cb9b5"}
cues: {interrupt: true, ghost: 0.3}
events:
  move: {seconds: 0.14, ease: out, sound: swish}
hud: {text: "#17303b", panel: "#f2fafc", accent: "#ea2f2f"}
start_screen: {pose: 0}
how_to_play:
  - Drag a vehicle forward or back. None can turn or go sideways.
  - Clear a way for the red car to reach the right-hand edge.
