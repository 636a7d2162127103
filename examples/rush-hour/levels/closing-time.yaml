format: 1
game: rush-hour
name: Closing Time
order: 5
par: 13
map: |
  aab.bb
  ..b.aa
  RRb..b
  ccaaab
  .bb..b
  .aa.aa
