format: 1
game: rush-hour
name: Gridlock
order: 6
par: 23
map: |
  cccaba
  aababa
  RRb..c
  ..baac
  .aacbc
  bbbcb.
