format: 1
game: chessformer
name: Last Word
world: Sharp Ends
hint: A piece that lands on spikes is lost. That does not matter if it has won.
par: 3
map: |
  ...k......
  ..........
  .Q......k.
  ###.....##
  ###^^^####
