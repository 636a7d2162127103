format: 1
game: wick
name: A Small Light
world: Meadow
hint: "Swipe, or tap beside Wick. He can climb a step of one."
before:
  - {image: "art/dark-lamp.png", sheet: [2, 1], frames: [0, 1], fps: 1.67, text: "One night the lighthouse went out, with a boat still at sea."}
  - {image: "art/setting-out.png", sheet: [4, 1], frames: [0, 1, 2, 3], fps: 5.88, text: "Wick was only a candle, and far too small for the job. But he knew where the fireflies lived."}
map: |
  .......
  .....*.
  .....##
  W.*.###
  #######
  #######
decoration:
  layer:
    tiles: plants
    map: |
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . 2 . . . . .
      . . . . . . .
      . . . . . . .
  layer_2:
    tiles: plants
    map: |
      . . . . . . .
      . . . . . . 0
      . . . . . . .
      0 . . 0 . . .
      . . . . . . .
      . . . . . . .
    front: true
par: 5
solution: [a3-b3, b3-c3, c3-d3, d3-e3, e4-f4]
