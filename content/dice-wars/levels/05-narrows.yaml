format: 1
game: dice-wars
name: The Narrows
params: {players: 2}
opponents: [easy]
board:
  regions: |
    . . . A A A . . . . . . . . . . . . . . . .
     . . A A A A B B . . . . . . . . . . . . . .
    . . A A A A B B B B . . . . . . . H H H . .
     . C C A A B B B B . . . . . G G H H H H . .
    . C C C C D D B B . . . . . G G G H H H H .
     C C C C D D D D . . . . . G G G G H H I I .
    . C C C D D D D F F F . . . G G G J J I I I
     . E E E D D D F F F F F L L L J J J J I I I
    . E E E E E . . F F F F L L L L J J J I I I
     . E E E E M M . . . . L L L L J J J K K I .
    . . E E M M M M . . . . . . . . . K K K K .
     . . . M M M M M . . . . . . N N N K K K K .
    . . . . M M M . . . . . . . N N N N K K . .
     . . . . . . . . . . . . . . N N N N . . . .
  bridges: [[B, G], [M, N]]
setup:
  A: {owner: Green, dice: 2}
  B: {owner: Purple, dice: 2}
  H: {owner: Green, dice: 3}
  C: {owner: Green, dice: 6}
  G: {owner: Purple, dice: 3}
  D: {owner: Purple, dice: 5}
  I: {owner: Purple, dice: 1}
  F: {owner: Purple, dice: 3}
  J: {owner: Purple, dice: 1}
  E: {owner: Purple, dice: 2}
  L: {owner: Green, dice: 3}
  M: {owner: Green, dice: 2}
  K: {owner: Green, dice: 4}
  N: {owner: Green, dice: 1}
