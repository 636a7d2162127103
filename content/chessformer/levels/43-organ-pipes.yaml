format: 1
game: chessformer
name: Organ Pipes
world: From Above
hint: Play the pipes from low to high, and drop off the end.
par: 5
params: {capture_by_falling: true}
map: |
  ...........
  ......#.#..
  ....#.#k#..
  ..#.#k###..
  N.#.#####k.
