format: 1
game: rush-hour
name: Side Street
order: 1
par: 3
map: |
  .a..bb
  .a..a.
  RR..a.
  ..bbb.
  ......
  ......
