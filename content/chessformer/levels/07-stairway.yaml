format: 1
game: chessformer
name: Stairway
world: First Moves
hint: A bishop climbs on the diagonal.
par: 3
map: |
  ........k.
  ........#.
  ......##..
  ..........
  ...##.....
  B..##.....
