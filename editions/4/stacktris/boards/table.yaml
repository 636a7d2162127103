format: 1
name: Table
arena:
  view: [-5, -5, 5, 13]
  bodies:
    - {kind: table, at: [0, -0.35]}
  areas: {safe: [-1000, -3, 1000, 100000]}
