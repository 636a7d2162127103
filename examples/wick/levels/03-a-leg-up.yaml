format: 1
game: wick
name: A Leg Up
world: Meadow
hint: A crate that can go no further is a step.
map: |
  .......
  ......*
  .....##
  W.x..##
  #######
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . 1 1 . .
      . . . . . . .
      . . . . . . .
  layer_2:
    tiles: plants
    map: |
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . 0 . . 0 . .
      . . . . . . .
      . . . . . . .
    front: true
par: 6
solution: [a3-b3, b3-c3, c3-d3, d3-e3, e4-f4, f5-g5]
