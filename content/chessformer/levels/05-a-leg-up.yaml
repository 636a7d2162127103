format: 1
game: chessformer
name: A Leg Up
hint: A pawn walks the way its arrow points. Pieces can stand on one another.
par: 9
map: |
  .........
  .......k.
  ......###
  .P...####
  K#...####
