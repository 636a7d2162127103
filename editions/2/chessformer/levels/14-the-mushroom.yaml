format: 1
game: chessformer
name: The Mushroom
world: Standing Together
hint: The cap hangs out too far. Stand under its very edge.
par: 6
map: |
  ...k.....
  ..#####..
  .#######.
  ....#....
  .K..#N...
