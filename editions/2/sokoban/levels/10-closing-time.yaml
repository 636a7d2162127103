format: 1
game: sokoban
name: Closing Time
hint: Everything that you have learnt, and a long walk.
par: 90
map: |2
    ######
  ###    #
  #@$ ## ##
  # # ..  #
  #  $..# #
  ### #$$ #
    #   ###
    #####
