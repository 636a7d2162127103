format: 1
game: chessformer
name: The Well
world: Standing Together
hint: Both must go down, so that one can climb out on the far side.
par: 6
map: |
  ..........
  k#....BR..
  ####..####
  ####..####
  ####..####
