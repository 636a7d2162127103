format: 1
game: chessformer
name: Ziggurat
world: Old Ruins
hint: The key is at the top, and the way in is under it.
par: 10
map: |
  .....$.....
  ....%%%....
  ...##=##R..
  ..###k###..
  ..#######K.
