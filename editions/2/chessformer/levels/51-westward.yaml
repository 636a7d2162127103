format: 1
game: chessformer
name: Westward
world: Pawn Parade
hint: Here the pawns walk left. Send this one ahead as a step.
par: 6
params: {pawn_forward: left}
coach:
  - {say: A pawn walks the way that its arrow points., at: [f2]}
map: |
  ..........
  .k........
  .##.......
  .##..PK###
  ##########
