format: 1
game: tetroid
name: Pocket
board: {square: [8, 8]}
