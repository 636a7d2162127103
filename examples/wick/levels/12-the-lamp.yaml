format: 1
game: wick
name: The Lamp
world: Lighthouse
hint: The deepest firefly comes last.
map: |
  .....W*
  ...|##.
  ...|...
  ..x|x..
  *####..
  .......
  ###*###
  #######
decoration:
  layer:
    tiles: plants
    map: |
      .  .  .  .  .  .  .
      .  .  .  .  .  .  .
      .  .  .  .  11 11 .
      .  .  .  .  .  .  .
      .  .  .  .  .  .  .
      .  11 11 .  11 1  .
      .  .  .  .  .  .  .
      .  .  10 .  10 .  .
par: 27
solution: [f8-e8, e8-d8, d5-e5, e5-d5, d5-d6, d6-c6, c6-b6, b5-c5, c5-d5, d5-e5, e5-d5, d5-d6, d6-d7, d7-e7, e8-f8, f8-g8, g3-f3, f3-g3, g3-f3, f4-e4, e5-d5, d5-c5, c5-b5, b5-a5, a3-b3, b3-c3, c3-d3]
