format: 1
game: chessformer
name: The Hatch
world: Lock and Key
hint: The rook lifts the king, and then waits on the lock.
par: 8
map: |
  ..........
  .......#$.
  ..R...K###
  ###==#####
  ###..#####
  ###.k#####
