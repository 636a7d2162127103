format: 1
game: dice-wars
name: Daily Map
params: {players: 5}
opponents: [classic, classic, normal, normal]
board: {generate: {size: [24, 27], regions: 22}}
other_days:
  - board: {generate: {size: [28, 31], regions: 22, layout: ring}}
  - board: {generate: {size: [30, 33], regions: 21, layout: islands}}
