format: 1
game: chessformer
name: A Leg Up
world: Standing Together
hint: A pawn can carry a king only so far.
par: 9
map: |
  .........
  .......k.
  ......###
  .P...####
  K#...####
