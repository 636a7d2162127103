format: 1
game: chessformer
name: Relay
world: Pawn Parade
hint: Take the high king first, with the pawn waiting below.
par: 9
map: |
  ..........k.
  ..B.......##
  ###.P....k##
  ###.#.#...##
  ########.###
