format: 1
game: chessformer
name: Demolition
world: Loose Ground
hint: The bishop must break the bridge, and then come up through it.
par: 10
map: |
  .......#...
  B........$.
  ###%%%%%###
  #.......=.#
  #..R....=k#
  ###########
