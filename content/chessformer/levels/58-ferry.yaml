format: 1
game: chessformer
name: Ferry
world: Pawn Parade
hint: A pawn crosses slowly, but it is the last step that counts.
par: 9
map: |
  ..........k
  ..........#
  ###.......#
  ###P..N...#
  ###########
