format: 1
game: chessformer
name: Quarry
world: Loose Ground
hint: Each step away takes out a stone. Dig down to the tunnel.
par: 7
map: |
  .K.......
  ###%%%###
  ###%%%###
  #k..%%###
  #########
