format: 1
game: chessformer
name: Footstool
world: Standing Together
hint: Pieces can stand on one another.
par: 4
map: |
  .........
  .......k.
  .R....###
  ##..K.###
  #########
