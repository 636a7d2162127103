format: 1
game: chessformer
name: Head and Shoulders
world: Royal Court
hint: A king can be stood on. Capture him afterwards.
par: 5
coach:
  - {say: A king will bear your weight., at: [e2]}
map: |
  .......k.
  ......##.
  .........
  ...#k....
  ...###Q..
