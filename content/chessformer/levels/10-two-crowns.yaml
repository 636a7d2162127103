format: 1
game: chessformer
name: Two Crowns
world: First Moves
hint: Capture both. It is easy to go down, and hard to come back up.
par: 5
map: |
  k.........
  ##...#....
  ..........
  ...Q...##.
  ..###..#..
  .......#.k
