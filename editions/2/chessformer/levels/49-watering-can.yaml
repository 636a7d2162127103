format: 1
game: chessformer
name: Watering Can
world: From Above
hint: One bishop goes in by the spout, and returns to lift the other.
par: 9
params: {capture_by_falling: true}
map: |
  ...........
  #.#..B.B...
  #.#..###.#.
  #k#..#..##.
  ###.##k###.
