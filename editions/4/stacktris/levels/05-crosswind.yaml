format: 1
game: stacktris
name: Crosswind
hint: Wait for the calm, or aim upwind.
params: {goal: 8, gusts: 2.5}
board: boards/table.yaml
