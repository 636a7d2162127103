format: 1
game: wick
name: The Oil Store
world: Lighthouse
hint: There is another crate on the shelf.
map: |
  |.x....
  |#####.
  |*..*..
  |...x..
  W######
  #######
decoration:
  layer:
    tiles: plants
    map: |
      .  .  .  .  1  1  .
      .  .  .  .  .  .  .
      .  .  .  11 .  .  .
      .  .  .  .  .  .  .
      .  .  .  .  .  .  .
      .  .  10 10 .  .  .
par: 21
solution: [a2-b2, b3-a3, a3-a4, a4-b4, b3-c3, c3-d3, d3-e3, e3-d3, d3-c3, c3-b3, b3-a3, a3-a4, a4-a5, a5-b5, b6-c6, c6-d6, d6-e6, e6-f6, f6-g6, g4-f4, f4-e4]
