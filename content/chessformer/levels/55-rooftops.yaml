format: 1
game: chessformer
name: Rooftops
world: Pawn Parade
hint: Bring the pawn down from the roof, and use it twice.
par: 9
params: {pawn_forward: left}
map: |
  k......P...
  #.....##...
  ##...###...
  ##.K.###.##
  ########.##
