format: 1
game: chessformer
name: The Lighthouse
world: The Long Way
hint: All three must meet at the foot of the tower.
par: 13
map: |
  .........k.
  ........###
  .........#.
  ......N..#.
  .....###R#.
  K.#..##.##.
