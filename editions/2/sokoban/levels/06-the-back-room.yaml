format: 1
game: sokoban
name: The Back Room
hint: Which goal has to be filled first?
par: 33
map: |2
   ####
   #  #####
  ##      #
  #  ##$# #
  # $#..$ #
  #   . @##
  ########
