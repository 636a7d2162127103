format: 1
game: chessformer
name: Thorn Bush
world: Sharp Ends
hint: Walk the king out to where the queen will come down.
par: 11
map: |
  ..........k
  .....^....#
  ....^.^...#
  .....#....#
  ..K..##.Q^#
