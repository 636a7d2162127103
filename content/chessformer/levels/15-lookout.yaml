format: 1
game: chessformer
name: Lookout
world: Standing Together
hint: One knight helps the other up, and then follows to do it again.
par: 8
map: |
  .k........
  ###.......
  .#........
  .#....#N..
  .##..###N.
