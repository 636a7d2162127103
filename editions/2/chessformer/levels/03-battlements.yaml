format: 1
game: chessformer
name: Battlements
world: First Moves
hint: The only way past the gap is down and up again.
par: 5
map: |
  .k.........
  #.#.#.#.#.#
  #####.###N#
  ####...####
  ###.#...###
