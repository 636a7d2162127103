format: 1
game: chessformer
name: Snow Roof
world: From Above
hint: One knight goes through the roof, so that the other can cross it.
par: 7
params: {capture_by_falling: true}
map: |
  .......NN.
  ....#%%%#.
  ....#%..#.
  ..#.##.##.
  k.#.#####.
