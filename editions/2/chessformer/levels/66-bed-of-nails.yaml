format: 1
game: chessformer
name: Bed of Nails
world: Sharp Ends
hint: Cross the nails in one move, from as high as you can get.
par: 10
map: |
  k..........
  ##........B
  ##.....##.#
  ##..#..#Q..
  ##^^#^^##..
