format: 1
game: sokoban
name: Side by Side
hint: A crate may have to go the wrong way first.
par: 28
map: |2
   #####
  ##   ##
  #  .. #
  #  $$@#
  ##  ###
   ####
