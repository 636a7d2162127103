format: 1
game: wick
name: Rungs
world: Caves
hint: "Wick can climb a ladder, and step off it."
before: [{image: "art/cave-mouth.png", sheet: [4, 1], frames: [0, 1, 2, 3], fps: 5.88, text: "It was very dark down there. For a candle, that is a compliment."}]
needs: {wins: 3}
map: |
  ....*..
  .|###..
  .|.....
  W|....*
  #######
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . 6 . . . .
      . . . . . . .
      . . . 7 7 . .
      . . 6 8 8 . .
      . . . . . . .
      . . . . . . .
par: 8
solution: [a3-b3, b3-b4, b4-b5, b5-c5, c6-d6, d6-e6, e6-f6, f3-g3]
