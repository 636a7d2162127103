format: 1
game: chessformer
name: Colonnade
world: Old Ruins
hint: The roof falls in behind you, so there is one crossing.
par: 9
map: |
  k.....B....
  #%%#%%#....
  #..#..K....
  #..#..##.#.
  #^^#..#..#.
