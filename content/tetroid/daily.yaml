format: 1
game: tetroid
name: Daily Grid
board: {square: [9, 9]}
other_days:
  - board: {square: [8, 8]}
  - board: {square: [10, 10]}
