format: 1
game: chessformer
name: Balcony
world: Royal Court
hint: Land on the middle king before you take him.
par: 5
map: |
  k.R.......
  ###.......
  #....k....
  #....#..k.
  #...###.#.
