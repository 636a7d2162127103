format: 1
game: chessformer
name: The Funnel
world: From Above
hint: Get to the rim, and let the funnel do the rest.
par: 5
params: {capture_by_falling: true}
map: |
  .........
  ..#...#..
  ..##.##..
  ...#.#R..
  ...#k##B#
