format: 1
game: chessformer
name: The Cistern
world: Old Ruins
hint: The king fetches the key, and then lies down as a step.
par: 12
map: |
  $..........
  ##....KR...
  ####%%%##..
  #k=.....#..
  ###^...^#..
