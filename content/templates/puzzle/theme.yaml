# What is left out here comes from the default theme.
format: 1
background: {top: "#27496d", bottom: "#14243a"}
meshes:
  wall: {shape: box, size: [0.96, 0.96, 0.45], bevel: 0.06, faceted: true}
  gem: {shape: lathe, sides: 6, faceted: true, profile: [[0.02, 0.05], [0.3, 0.35], [0.18, 0.52]]}
materials:
  tile: {colour: "#e3f2fb", alternate: "#d0e6f5", shadow: false}
  wall: {colour: "#6b84a3"}
  gem: {finish: gloss, colour: "#ff4f8b"}
pieces:
  wall: [{mesh: wall, material: wall}]
  puck: [{mesh: token, material: token}]
  gem: [{mesh: gem, material: gem}]
