format: 1
game: sokoban
name: Dog-Leg
hint: A crate in a corner stays there.
par: 15
map: |
  #####
  #.  #
  #.$ ####
  #$#   @#
  #   #  #
  ###   ##
    #####
