format: 1
game: chessformer
name: The Cell
world: Lock and Key
hint: Take the key, and every lock opens.
par: 3
map: |
  ..........
  $..R..####
  ####..=.k#
  ##########
