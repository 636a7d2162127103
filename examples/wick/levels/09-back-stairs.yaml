format: 1
game: wick
name: Back Stairs
world: Lighthouse
hint: Both crates have work to do.
before: [{image: "art/the-shore.png", sheet: [4, 1], frames: [0, 1, 2, 3], fps: 5.88, text: The tunnel came out on the shore. Only the stairs were left.}]
needs: {stars: 12}
map: |
  .*.....
  ..###|.
  .*...|.
  .....|.
  ..###|.
  ..|...x
  .*|..##
  ..|xW##
  #######
decoration:
  layer:
    tiles: plants
    map: |
      .  .  0  1  12 .  .
      .  .  .  .  .  .  .
      .  .  11 .  .  .  .
      .  .  1  1  0  .  .
      .  .  .  .  .  .  .
      .  .  .  11 .  .  .
      .  .  .  .  .  .  .
      .  0  .  .  .  .  10
      .  .  .  .  .  10 .
par: 19
solution: [e2-d2, d2-c2, c2-c3, c3-b3, b3-a3, a2-b2, b2-c2, c2-d2, d2-e2, e3-f3, f4-g4, g5-f5, f5-f6, f6-f7, f7-f8, f8-e8, e9-d9, d9-c9, c9-b9]
