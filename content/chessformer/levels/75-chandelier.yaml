format: 1
game: chessformer
name: Chandelier
world: Royal Court
hint: Two knights, and each needs the other's back once.
par: 10
map: |
  ....#....
  ..k.#.k..
  ..#####..
  ....k....
  ......N.N
