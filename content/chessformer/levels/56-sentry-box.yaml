format: 1
game: chessformer
name: Sentry Box
world: Pawn Parade
hint: From the pawn's head, the queen can reach the wall.
par: 5
params: {pawn_forward: up}
map: |
  k.......k
  ##.....##
  .........
  ...P#....
  ..Q###...
