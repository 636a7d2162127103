format: 1
game: chessformer
name: Ricochet
world: First Moves
hint: Up one slant and down another. The far pillar is the last stop.
par: 5
map: |
  .........k
  ....#....#
  ..#.......
  ..#....#..
  #B##.#.#..
