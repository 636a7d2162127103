format: 1
game: stacktris
name: Thrift
hint: Few pieces, so stand them tall.
params: {goal: 9, allowance: 5}
board: boards/table.yaml
