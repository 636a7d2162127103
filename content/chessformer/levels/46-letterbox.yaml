format: 1
game: chessformer
name: Letterbox
world: From Above
hint: Unlock the slot, and post a bishop.
par: 7
params: {capture_by_falling: true}
map: |
  ..........
  .$....#=#.
  .#....#.#.
  .#..#.#.#.
  .#RB#.#k#.
