format: 1
game: chessformer
name: Rescue
world: The Long Way
hint: The bishop is walled in. Go and fetch it.
par: 12
map: |
  ..........k.
  ..........##
  ..#..##.....
  ..#.........
  B##........N
  ############
