format: 1
game: chessformer
name: First Steps
world: First Moves
hint: Pick the rook, then a dot. After every move, pieces fall.
par: 2
map: |
  .........
  .R.......
  ###......
  ###...###
  ####....k
