format: 1
game: puzzle
name: First
map: |
  P...#.
  ......
  .#...*
  ......
  ...#..
