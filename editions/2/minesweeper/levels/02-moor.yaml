format: 1
game: minesweeper
name: Moor
hint: Tap a number that has all its flags to dig round it.
params: {mines: 22}
board: {square: [10, 14]}
