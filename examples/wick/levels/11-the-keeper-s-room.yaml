format: 1
game: wick
name: The Keeper's Room
world: Lighthouse
hint: Leave yourself a way back to the ladder.
map: |
  .....##.
  ......x|
  .*.####|
  ....*..|
  ...x...|
  *###x.W#
  .#######
  ########
decoration:
  layer:
    tiles: plants
    map: |
      .  .  .  .  .  .  .  .
      .  .  .  .  .  11 .  .
      .  .  .  .  .  .  .  .
      .  .  .  11 .  11 11 .
      .  0  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      1  .  .  10 .  .  .  .
      .  .  10 .  .  10 10 .
par: 25
solution: [g3-f3, f3-e3, e4-d4, d4-e4, e4-f4, f3-g3, g3-h3, h4-h5, h5-h6, h6-h7, h7-g7, g7-f7, f7-e7, e7-d7, d7-c7, c6-b6, b4-c4, c4-b4, b4-c4, c5-d5, d5-e5, e4-d4, d5-c5, c5-b5, b4-a4]
