format: 1
game: chessformer
name: Two Keyholes
world: Lock and Key
hint: One piece collects the keys, and the other goes in at the corner.
par: 6
map: |
  $....R....$
  #...###...#
  #.B.#k#...#
  ..#.=#=....
  ..#######..
