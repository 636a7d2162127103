format: 1
game: chessformer
name: The Cellar
world: Lock and Key
hint: Have someone waiting on the floor when it opens.
par: 8
map: |
  ......$...
  ......#...
  KR........
  ###===####
  #k.......#
  ##...#...#
