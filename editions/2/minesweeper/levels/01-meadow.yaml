format: 1
game: minesweeper
name: Meadow
hint: Tap to dig. Switch to flags to mark a mine.
params: {mines: 10}
board: {square: [9, 9]}
