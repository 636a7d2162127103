format: 1
game: chessformer
name: Launch Pad
world: Sharp Ends
hint: Only from the very top can the queen clear the spikes.
par: 6
map: |
  ..........
  R.#.....k.
  #Q.....###
  ##^^^^^###
  ##########
