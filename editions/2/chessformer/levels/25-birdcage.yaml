format: 1
game: chessformer
name: Birdcage
world: Lock and Key
hint: Two lifts on the same shoulders, one for the key and one for the king.
par: 11
map: |
  ....===....
  ....=k=....
  ....===...$
  .....#....#
  ..#..#.KR.#
