format: 1
game: stacktris
name: The Slope
hint: The table leans, so keep to its high end.
params: {goal: 7}
board:
  arena:
    view: [-5, -5, 5, 13]
    bodies:
      - {kind: table, at: [0, -0.5], angle: 6, scale: [1, 1]}
    areas: {safe: [-1000, -3, 1000, 100000]}
