format: 1
game: wick
name: Down You Go
world: Meadow
hint: Falling never hurts.
map: |
  .W.....
  .##....
  ...*...
  ......*
  .....##
  ....###
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . 1 . . . .
      . . . . . . .
      . 5 5 . . . .
      . . . . . 3 .
      . . . . . . .
      3 . 1 . . . .
      . . . . . . .
  layer_2:
    tiles: plants
    map: |
      . . 0 . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . 0 . .
      . 0 . . . . .
      . . . . . . .
    front: true
par: 5
solution: [b7-c7, c7-d7, d2-e2, e3-f3, f4-g4]
