format: 1
game: chessformer
name: Sandcastle
world: Loose Ground
hint: Get the pawn across, for the queen to climb on.
par: 9
map: |
  .........k
  ........##
  ...P%%..##
  ..Q%%#..##
  ##########
