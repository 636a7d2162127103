format: 1
game: chessformer
name: Broken Arch
world: Old Ruins
hint: Come down from the arch, to send the queen up.
par: 6
map: |
  .....kN....
  ...#%%%#...
  ..##...##..
  ..#.....#..
  ..#.^^^.#.Q
