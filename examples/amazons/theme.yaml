format: 1
meshes:
  gown: {shape: lathe, sides: 16, profile: [[0.34, 0], [0.3, 0.12], [0.12, 0.5], [0.24, 0.72], [0.05, 0.72]]}
  embers: {shape: box, size: [0.94, 0.94, 0.06], bevel: 0.03}
  flame: {shape: lathe, sides: 5, faceted: true, profile: [[0.16, 0], [0.24, 0.16], [0.01, 0.6]]}
materials:
  tile: {colour: "#a9c0ae", alternate: "#8ba794", shadow: false}
  char: {colour: "#7a3b2e", shadow: false}
  flame: {finish: gloss, colour: "#ff8a3d"}
pieces:
  amazon: [{mesh: gown, material: token}]
  fire: [{mesh: embers, material: char}, {mesh: flame, material: flame}]
