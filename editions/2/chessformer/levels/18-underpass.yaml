format: 1
game: chessformer
name: Underpass
world: Standing Together
hint: The pawn cannot turn back. Let it pass, and then use it.
par: 8
map: |
  ...........
  ..P......k.
  ####...####
  ##.......##
  #......N..#
