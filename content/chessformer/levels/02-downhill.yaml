format: 1
game: chessformer
name: Downhill
world: First Moves
hint: A pawn walks the way its arrow points, and captures on the slant.
par: 5
map: |
  ..........
  ..P.......
  ###.......
  #####...k.
  #######.##
