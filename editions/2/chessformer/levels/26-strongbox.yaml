format: 1
game: chessformer
name: Strongbox
world: Lock and Key
hint: Locks open only for the last key. The box is also a step.
par: 8
map: |
  $......#..$
  ..........#
  ....===....
  ..#.=k=.#.Q
  ###########
