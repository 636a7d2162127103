format: 1
game: stacktris
name: Pedestal
hint: There is no room for a second column.
params: {goal: 8}
board:
  arena:
    view: [-5, -5, 5, 13]
    bodies:
      - {kind: table, at: [0, -0.35], scale: [0.55, 1]}
    areas: {safe: [-1000, -3, 1000, 100000]}
