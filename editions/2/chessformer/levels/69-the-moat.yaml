format: 1
game: chessformer
name: The Moat
world: Sharp Ends
hint: There is one island, and both must use it.
par: 9
map: |
  ...........
  .........k.
  ........###
  ##NB....###
  ####^#^.###
