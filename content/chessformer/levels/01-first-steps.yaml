format: 1
game: chessformer
name: First Steps
world: First Moves
hint: After every move, pieces fall.
par: 2
coach:
  - {say: "Pick the rook, and then the ringed dot.", move: b4-e4}
  - {say: It fell. Now capture the red king., move: e1-i1}
map: |
  .........
  .R.......
  ###......
  ###...###
  ####....k
