format: 1
game: dice-wars
name: Ring
params: {players: 6}
board: {generate: {size: [32, 36], regions: 30, layout: ring}}
