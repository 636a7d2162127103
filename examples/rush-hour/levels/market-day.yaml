format: 1
game: rush-hour
name: Market Day
order: 3
par: 8
map: |
  ...abb
  .bbacd
  RR.bcd
  aaabaa
  .cccbc
  .aa.bc
