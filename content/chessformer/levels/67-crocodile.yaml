format: 1
game: chessformer
name: Crocodile
world: Sharp Ends
hint: The tooth is safe, but too low to see down the throat.
par: 10
map: |
  ........R.K
  ....#######
  ..#......k#
  ..#.^.^.###
  ..#########
