format: 1
game: stacktris
name: Endless Tower
hint: Press to stop the spin, drag to aim, and let go.
board: boards/table.yaml
