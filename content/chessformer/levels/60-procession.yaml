format: 1
game: chessformer
name: Procession
world: Pawn Parade
hint: Keep the pawns together. The knight needs both.
par: 10
map: |
  .........k
  .........#
  .........#
  ###P.P...#
  ####N#.#.#
