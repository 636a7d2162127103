format: 1
game: wick
name: Two Errands
world: Caves
hint: Mind where you leave the crate.
map: |
  .......
  .*|###.
  ..|.*..
  ..|W.x.
  #######
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . . . . 8 .
      . . . . . . .
      . . . 7 . . .
      6 . . . 9 . 6
      . . . . . . .
      . . . . . . .
par: 20
solution: [d3-c3, c3-c4, c4-c5, c5-d5, d6-e6, e6-f6, f6-g6, g3-f3, f3-e3, e3-d3, d3-c3, c3-c4, c4-c5, c5-b5, b4-a4, a3-b3, b3-c3, c3-c4, c4-d4, d4-e4]
