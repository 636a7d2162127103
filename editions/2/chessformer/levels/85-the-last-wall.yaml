format: 1
game: chessformer
name: The Last Wall
world: Old Ruins
hint: The locks are in the way of one long diagonal.
par: 11
map: |
  k....$.....
  #....%.....
  #==..%..#..
  #....%..#..
  #^^..%#.#BN
