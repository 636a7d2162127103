format: 1
game: chessformer
name: Scaffolding
world: Lock and Key
hint: Use the locks before you open them.
par: 10
map: |
  .........k.
  .........##
  ......==#..
  R..........
  N..==.$....
  ###########
