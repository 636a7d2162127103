format: 1
game: chessformer
name: The Old Mine
world: The Long Way
hint: A king at each end, and one for each piece.
par: 17
map: |
  ..........B.
  ###%%###%%##
  #..N#......#
  #k#%.....#k#
  ####....####
  #####^^#####
