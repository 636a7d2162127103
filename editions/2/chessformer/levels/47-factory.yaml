format: 1
game: chessformer
name: Factory
world: From Above
hint: One piece for each chimney. Help the other across first.
par: 5
params: {capture_by_falling: true}
map: |
  ...........
  .#.#...B.Q.
  .#.#...#.#.
  .#.#...#.#.
  .#k#.#.#k#.
  .###.#.###.
