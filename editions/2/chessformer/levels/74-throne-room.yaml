format: 1
game: chessformer
name: Throne Room
world: Royal Court
hint: The guards can wait. The throne takes two.
par: 7
map: |
  .....k.....
  ....###....
  ..k.....k..
  ..#.....#..
  ..#.#N..#.N
