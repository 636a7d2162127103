format: 1
game: chessformer
name: The Cell
world: Lock and Key
hint: Take the key, and every lock opens.
par: 3
coach:
  - {say: "Take the key, and this lock opens.", at: [a3, g2]}
map: |
  ..........
  $..R..####
  ####..=.k#
  ##########
