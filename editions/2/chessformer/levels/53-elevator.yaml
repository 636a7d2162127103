format: 1
game: chessformer
name: Elevator
world: Pawn Parade
hint: This pawn faces up and cannot leave its post. Come to it.
par: 4
params: {pawn_forward: up}
map: |
  ......k..
  .....###.
  .........
  .....P...
  .N#..#...
