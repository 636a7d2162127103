format: 1
game: wick
name: The Hollow
world: Caves
hint: Send a crate down ahead of you.
map: |
  .xW....
  |####..
  |*..*.#
  |x....#
  .######
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . . 6 6 . .
      . . . . . . 9
      . . 7 . . . .
      . . 9 9 6 6 .
      9 . . . . . .
      . . . . . . .
par: 21
solution: [c6-b6, b6-a6, a3-b3, b3-a3, a3-a4, a4-b4, b3-c3, c3-d3, d3-e3, e3-d3, d3-c3, c3-b3, b3-a3, a3-a4, a4-a5, a5-b5, b6-c6, c6-d6, d6-e6, e6-f6, f4-e4]
