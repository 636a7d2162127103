format: 1
game: chessformer
name: Skylight
world: The Long Way
hint: The knight needs the bishop's shoulders twice.
par: 13
map: |
  ...........
  k..........
  ####.###...
  ........B..
  N.....#####
  ###########
