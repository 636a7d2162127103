format: 1
game: chessformer
name: The Gallery
world: Royal Court
hint: Two of the portraits hang too high for one alone.
par: 9
map: |
  k...k...k.
  #...#...#.
  #...#...#.
  ..B.N.....
  ..#.#.#...
