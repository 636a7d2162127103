format: 1
game: minesweeper
name: Badlands
params: {mines: 99}
board: {square: [16, 30]}
