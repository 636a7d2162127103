format: 1
game: chessformer
name: Stilts
world: Loose Ground
hint: One good slant is all that the queen needs. Find where it starts.
par: 9
map: |
  .........k
  ........##
  ..%..%..#.
  ..%..%..#.
  QR%..%..#.
