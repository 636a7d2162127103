format: 1
game: chessformer
name: Jaws
world: Sharp Ends
hint: Two kings, and few safe places to land.
par: 7
map: |
  k......#..k
  ##...#...##
  ...........
  ...##......
  ^^^#.Q.#^^^
