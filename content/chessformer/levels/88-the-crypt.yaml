format: 1
game: chessformer
name: The Crypt
world: Old Ruins
hint: The knight crosses the roof for the key. The king need only wait.
par: 10
map: |
  .........$
  .........#
  K.#%%%#.%.
  #.#N..#.%.
  #.=#k.#..#
