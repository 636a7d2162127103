format: 1
game: chessformer
name: Volcano
world: From Above
hint: Climb the far slope, and dive in.
par: 6
params: {capture_by_falling: true}
map: |
  ...........
  ....#.#....
  ....#.###..
  ...##.###..
  ..###k###NB
