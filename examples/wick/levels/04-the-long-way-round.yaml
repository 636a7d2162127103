format: 1
game: wick
name: The Long Way Round
world: Meadow
hint: "There is no climbing back, so think before you drop."
after: ["The meadow was done, and it was not nearly enough. Something glimmered under the hill."]
map: |
  .....W.
  ....##.
  ...x...
  *###...
  #.....*
  #......
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . . . 4 . .
      . . . . . . .
      . 4 4 . 5 . .
      . . . . . . .
      . 5 5 5 . . .
      . 1 . 4 3 4 1
      . . . . . . .
  layer_2:
    tiles: plants
    map: |
      . . . . 0 . .
      . . . . . . .
      . 0 . . . . .
      . . . . . . .
      . . . . . . .
      . 0 . 0 0 0 .
      . . . . . . .
    front: true
par: 13
solution: [f7-e7, e7-d7, d6-c6, c5-b5, b5-a5, a4-b4, b5-c5, c5-d5, d5-e5, e3-d3, d2-e2, e2-f2, f2-g2]
