format: 1
game: chessformer
name: Sunken Ship
world: Old Ruins
hint: When the deck opens, be above the right hold.
par: 10
map: |
  .....$.....
  .....#.....
  #....#..KR#
  ##%%%#===##
  .##k%..k##.
