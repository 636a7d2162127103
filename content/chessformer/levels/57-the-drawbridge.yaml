format: 1
game: chessformer
name: The Drawbridge
world: Pawn Parade
hint: Drop the pawn just where the long diagonal begins.
par: 8
params: {pawn_forward: left}
map: |
  ...........
  k#.....P.B.
  ##.....####
  ##.....####
  ##^..#..###
