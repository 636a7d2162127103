format: 1
game: chessformer
name: Twin Towers
world: The Long Way
hint: The queen lifts the king to his perch, and he returns the favour.
par: 13
map: |
  k.....#...k
  ##.......##
  ##.#.....##
  ##...#...##
  #KQ.###..##
  ###########
