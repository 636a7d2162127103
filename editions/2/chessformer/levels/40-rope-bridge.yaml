format: 1
game: chessformer
name: Rope Bridge
world: Loose Ground
hint: The rook opens a gap for the bishop, and the bishop clears the way for the rook.
par: 8
map: |
  ...........
  k..R..%...k
  ##%%%%%%%##
  #.........#
  #.......B.#
