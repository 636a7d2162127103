format: 1
game: chessformer
name: Pie Crust
world: Loose Ground
hint: The crust need not break. There is a gap at its corner.
par: 5
map: |
  .......K..
  ..%%%%%%..
  .#......#.
  .#..k...#.
  .########.
