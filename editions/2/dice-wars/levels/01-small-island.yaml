format: 1
game: dice-wars
name: Small island
params: {players: 4}
board: {generate: {size: [19, 22], regions: 16}}
