format: 1
game: chessformer
name: Down the Well
world: From Above
hint: In this world, falling onto a king captures it.
par: 4
params: {capture_by_falling: true}
coach:
  - {say: "In this world, falling onto a king captures it.", at: [g1]}
map: |
  ..........
  .....#.#..
  .....#.#..
  ..##.#.#..
  N.##.#k#..
