format: 1
game: chessformer
name: Platform
world: Standing Together
hint: Send the pawn below, to catch the rook.
par: 6
map: |
  ...........
  .PR....#...
  ###.#.....k
  ###....####
  ###########
