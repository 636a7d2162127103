format: 1
game: minesweeper
name: Marsh
params: {mines: 40}
board: {square: [14, 18]}
