format: 1
game: sokoban
name: First Push
hint: Walk with the arrow keys. Push the crate onto the green goal.
par: 6
map: |
  #######
  #     #
  #@ $  #
  ###  .#
    #####
