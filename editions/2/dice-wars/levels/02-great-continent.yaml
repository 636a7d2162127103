format: 1
game: dice-wars
name: Great continent
params: {players: 8}
board: {generate: {size: [36, 40], regions: 48}}
