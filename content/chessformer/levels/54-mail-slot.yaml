format: 1
game: chessformer
name: Mail Slot
world: Pawn Parade
hint: The pawn stops at the wall, and there it is a step.
par: 10
map: |
  ......####
  PK....####
  ##......k#
  ##...##.##
  ##...#####
