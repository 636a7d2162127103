format: 1
game: chessformer
name: Portcullis
world: Lock and Key
hint: Even a knight needs somewhere to land.
par: 7
map: |
  ....###....
  .$..###....
  .##N###..#.
  ...#===..#k
  ###########
