format: 1
game: chessformer
name: Footstool
world: Standing Together
hint: Pieces can stand on one another.
par: 4
coach:
  - {say: One piece can be a step for another., at: [b3, e2]}
map: |
  .........
  .......k.
  .R....###
  ##..K.###
  #########
