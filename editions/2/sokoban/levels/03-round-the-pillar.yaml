format: 1
game: sokoban
name: Round the Pillar
hint: To change a crate's way, walk round it.
par: 16
map: |
  #######
  #     #
  # $#  #
  # .#. #
  #  $  #
  ###@ ##
    ####
