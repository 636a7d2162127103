format: 1
game: chessformer
name: Hedgehog
world: Sharp Ends
hint: A longer run-up clears the spines.
par: 3
map: |
  .....k.....
  .....#.....
  ...^###^...
  ..^#####^..
  ..#######Q.
