format: 1
game: chessformer
name: Catacombs
world: Old Ruins
hint: Key first. The rook goes ahead, to be the step in the last vault.
par: 10
map: |
  ...........
  #%%###%%#..
  #...#.R.#..
  #k#.=.#$#K.
  ###..%##.%.
