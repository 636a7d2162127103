format: 1
game: rush-hour
name: School Run
order: 2
par: 5
map: |
  ..b...
  ..b..a
  RRb..a
  ..aa..
  .bb...
  ......
