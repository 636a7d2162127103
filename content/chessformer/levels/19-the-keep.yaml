format: 1
game: chessformer
name: The Keep
world: Standing Together
hint: Only the knight can get in, and it will need a tower.
par: 10
map: |
  ........###
  ........#k#
  B.......###
  ##..#......
  ##..#......
  ##N.#..#..R
