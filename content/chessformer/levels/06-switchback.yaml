format: 1
game: chessformer
name: Switchback
world: First Moves
hint: A king goes one step at a time, but he can squeeze between two corners.
par: 6
map: |
  .........
  ....k....
  ..####...
  ......#..
  ..K.####.
