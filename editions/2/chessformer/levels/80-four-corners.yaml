format: 1
game: chessformer
name: Four Corners
world: Royal Court
hint: Clear the top row while you are on it.
par: 8
map: |
  kR......k
  ##.....##
  .........
  ...###...
  k.B###..k
