format: 1
game: chessformer
name: The Vault
world: The Long Way
hint: Both must climb for the key, but one is enough for the king.
par: 16
map: |
  $...........
  ##.....#####
  ....%..#####
  ....#..#..k#
  ..%%#KQ=.###
  ############
