format: 1
game: tetroid
name: Grand
board: {square: [12, 12]}
