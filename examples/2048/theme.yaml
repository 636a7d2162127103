format: 1
background: {top: "#1f3a44", bottom: "#101d24"}
camera: {tilt: 14}
meshes:
  tile: {shape: box, size: [0.92, 0.92, 0.1], corner: 0.1}
  slab: {shape: box, size: [0.9, 0.9, 0.16], bevel: 0.05, corner: 0.12}
  plinth: {shape: box, size: [1.25, 1.25, 0.38], bevel: 0.05, corner: 0.2}
materials:
  tile: {colour: "#2b4d59", shadow: false}
  plinth: {colour: "#3d6675"}
  slab: {colour: owner}
pieces:
  tile: [{mesh: slab, material: slab}]
faces:
  tile:
    text: "{value[here]}"
    by: value[here]
    colours:
      {2: "#e8f4f0", 4: "#bfe6d8", 8: "#7fd4b4", 16: "#2fa88c", 32: "#2a8fb8", 64: "#4667d1",
       128: "#8a55d6", 256: "#c94fb0", 512: "#e5546b", 1024: "#f08a3c", 2048: "#ffc83d"}
cues: {steer: true, interrupt: true, ghost: 0}
events:
  fall: {seconds: 0.09, ease: out, sound: swish}
  capture: {seconds: 0.05, sound: select}
  put: {seconds: 0.12, ease: back}
hud: {panel: "#2b4d59"}
start_screen: {pose: 60}
how_to_play:
  - Press an arrow key, or swipe, and every tile slides that way.
  - Two equal tiles that meet become one of twice the value. Then a new tile appears.
