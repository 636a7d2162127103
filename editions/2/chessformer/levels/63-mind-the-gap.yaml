format: 1
game: chessformer
name: Mind the Gap
world: Sharp Ends
hint: Aim high, and fall on solid ground.
par: 5
map: |
  ..........
  .......#..
  B........k
  ##.#.#.###
  ##^#^#^###
