format: 1
game: chessformer
name: Thin Ice
world: Loose Ground
hint: Rubble gives way when a piece moves off it. Try jumping on the spot.
par: 3
map: |
  ..........
  ........R.
  ##%%%%%###
  ##.....###
  ##...k.###
