format: 1
game: chessformer
name: Sinkhole
world: Loose Ground
hint: Only a knight can get below, and he needs something to land on.
par: 10
map: |
  ..R..N.....
  ####%%%####
  ###%%%%%###
  ##.......k#
  ###.....###
