format: 1
game: stacktris
name: Two Stools
hint: Bridge the gap, or choose a side.
params: {goal: 8}
board:
  arena:
    view: [-5, -5, 5, 13]
    bodies:
      - {kind: table, at: [-2.1, -0.35], scale: [0.47, 1]}
      - {kind: table, at: [2.1, -0.35], scale: [0.47, 1]}
    areas: {safe: [-1000, -3, 1000, 100000]}
