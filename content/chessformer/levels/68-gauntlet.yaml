format: 1
game: chessformer
name: Gauntlet
world: Sharp Ends
hint: Each stone bears one jump. Share them out.
par: 10
map: |
  .........k.
  .........##
  NB.%..%..##
  ##.......##
  ##^^#^.^^##
