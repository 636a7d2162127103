format: 1
game: chessformer
name: Night Watch
world: Royal Court
hint: Two bishops on two colours. Work out which king is whose.
par: 11
map: |
  k..........k
  #....kB....#
  ##...##...##
  ##........##
  ##...k..B.##
