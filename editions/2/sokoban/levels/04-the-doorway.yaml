format: 1
game: sokoban
name: The Doorway
hint: Only one crate fits through at a time.
par: 18
map: |
  ########
  #   #  #
  #    $@#
  #  $#..#
  ##  ####
   ####
