format: 1
game: chessformer
name: Scales
world: Royal Court
hint: Take turns at being the step, from one pan to the other.
par: 14
map: |
  .....#.....
  .k...#...k.
  ###..#..###
  .....k.....
  NB..###....
