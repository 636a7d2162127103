format: 1
game: chessformer
name: Candlesticks
world: From Above
hint: Each cup is filled from above, and only one has a way out.
par: 9
params: {capture_by_falling: true}
map: |
  .....B.....
  #....#..#.#
  #k#.....#k#
  ###..#..###
  .#.K###..#.
