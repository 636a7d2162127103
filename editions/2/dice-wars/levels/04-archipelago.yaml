format: 1
game: dice-wars
name: Archipelago
params: {players: 7}
board: {generate: {size: [34, 38], regions: 28, layout: islands}}
