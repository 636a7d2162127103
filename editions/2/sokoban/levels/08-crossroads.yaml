format: 1
game: sokoban
name: Crossroads
hint: A crate on a goal can be pushed off again.
par: 44
map: |2
    ####
  ### @###
  # $ .$ #
  # #.#$ #
  #   .  #
  ###  ###
    ####
