format: 1
game: chessformer
name: The Spire
world: The Long Way
hint: Three set out, and only one gets to the top.
par: 12
map: |
  .....k.....
  .....#.....
  .....#.....
  ....###.#..
  ....###....
  ...#####KRB
  ###########
