format: 1
game: chessformer
name: Down the Steps
world: Pawn Parade
hint: One pawn falls, so that the other need not.
par: 5
map: |
  ..........
  ##.P......
  ####.P....
  ######..k.
  ########.#
