format: 1
game: chessformer
name: Garden Gate
world: Lock and Key
hint: Fetch the key, and the whole path lies open.
par: 3
map: |
  ..........
  .$...###..
  .#...#.#..
  .##Q.=.=.k
  #########.
