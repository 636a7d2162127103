format: 1
game: chessformer
name: Thin Ice
world: Loose Ground
hint: Rubble gives way when a piece moves off it. Try jumping on the spot.
par: 3
coach:
  - {say: These stones give way when a piece moves off them., at: [c3, d3, e3, f3, g3]}
map: |
  ..........
  ........R.
  ##%%%%%###
  ##.....###
  ##...k.###
