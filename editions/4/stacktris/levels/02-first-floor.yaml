format: 1
game: stacktris
name: First Floor
hint: Build up to the line.
params: {goal: 6}
board: boards/table.yaml
