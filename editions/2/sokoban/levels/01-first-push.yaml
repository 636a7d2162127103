format: 1
game: sokoban
name: First Push
hint: Swipe, or use the arrow keys. Push the crate onto the green goal.
par: 6
map: |
  #######
  #     #
  #@ $  #
  ###  .#
    #####
