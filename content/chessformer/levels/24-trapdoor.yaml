format: 1
game: chessformer
name: Trapdoor
world: Lock and Key
hint: The key opens the floor. Drop in on the slant.
par: 6
map: |
  ..........
  .......$..
  .....B###.
  ##==##....
  ##.k##....
