format: 1
game: chessformer
name: Fallen Tower
world: Old Ruins
hint: The stones go as you use them. Keep the tall pile for last.
par: 11
map: |
  k..........
  ##.........
  #%...%.....
  #%%.%%...N.
  ##^^%%%N.%.
