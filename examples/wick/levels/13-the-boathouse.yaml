format: 1
game: wick
name: The Boathouse
world: Lighthouse
draft: true
locked: [a1, b1, c1, d1, e1, f1, g1]
map: |
  .......
  ..*....
  .###|..
  W.x.|..
  #######
  #######
