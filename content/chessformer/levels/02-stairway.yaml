format: 1
game: chessformer
name: Stairway
hint: A bishop climbs on the diagonal.
par: 3
map: |
  ........k.
  ........#.
  ......##..
  ..........
  ...##.....
  B..##.....
