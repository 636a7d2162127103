format: 1
game: rush-hour
name: Roadworks
order: 4
par: 10
map: |
  a..ccc
  a...ab
  RRabab
  ..abc.
  a.abcb
  abbaab
