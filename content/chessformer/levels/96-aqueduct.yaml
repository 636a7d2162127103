format: 1
game: chessformer
name: Aqueduct
world: The Long Way
hint: The bishop gets out alone. The knight does not.
par: 15
map: |
  ............
  k..........k
  ###.####.###
  #....##....#
  #..N.##...B#
  ############
