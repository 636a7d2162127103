format: 1
game: sokoban
name: Four Corners
hint: Leave yourself a way round.
par: 26
map: |
  ########
  #   #  #
  # . .$ #
  # $#$ @#
  # .$.  #
  ##    ##
   ######
