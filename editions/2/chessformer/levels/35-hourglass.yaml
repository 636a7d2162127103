format: 1
game: chessformer
name: Hourglass
world: Loose Ground
hint: Go up before you go across.
par: 8
map: |
  #.......#
  ##.....##
  ###%%%###
  ##k...k##
  ###NR.###
