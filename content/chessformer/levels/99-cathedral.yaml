format: 1
game: chessformer
name: Cathedral
world: The Long Way
hint: One for the key, one for the towers, and each waits for the other.
par: 16
map: |
  .....$K.....
  k...%##....k
  #...#..#...#
  #..........#
  #=..%..%..=#
  #=#B#..#..=#
