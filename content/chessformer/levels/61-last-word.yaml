format: 1
game: chessformer
name: Last Word
world: Sharp Ends
hint: A piece that lands on spikes is lost. That does not matter if it has won.
par: 3
coach:
  - {say: A piece that lands on spikes is lost. A red cross marks such a move., at: [d1, e1, f1]}
map: |
  ...k......
  ..........
  .Q......k.
  ###.....##
  ###^^^####
