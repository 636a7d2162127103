format: 1
game: wick
name: The Shelf
world: Caves
hint: Crates fall too.
map: |
  ..Wx...
  .###|..
  *.*.|..
  ....|..
  #######
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . . . . . .
      . . . . . . .
      . . . 7 . . .
      . . . . . . 8
      . . . . . . .
      . . . . . . .
par: 15
solution: [c6-d6, d6-e6, e4-f4, f3-e3, e3-e4, e4-d4, d4-c4, c3-d3, d3-e3, e3-e4, e4-e5, e5-d5, d6-c6, c6-b6, b6-a6]
