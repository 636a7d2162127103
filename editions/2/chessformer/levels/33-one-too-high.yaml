format: 1
game: chessformer
name: One Too High
world: Loose Ground
hint: The perch is too tall. Wear it down.
par: 5
map: |
  .......k
  .......#
  ......%.
  ....%.#.
  .....N..
  ########
