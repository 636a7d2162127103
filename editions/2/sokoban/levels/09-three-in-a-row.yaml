format: 1
game: sokoban
name: Three in a Row
hint: Make room before you make progress.
par: 46
map: |2
   ######
  ##    #
  #  ##$##
  # ...  #
  # $  $@#
  ###  ###
    ####
