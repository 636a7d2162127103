format: 1
game: chessformer
name: The Chimney
world: First Moves
hint: A queen can thread a gap that she cannot climb.
par: 3
map: |
  ......#...
  k.....#...
  ###.###...
  ###......Q
  ###....###
