format: 1
game: dice-wars
name: The Crescent
params: {players: 3}
opponents: [normal, normal]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . . . . . . . . A . . .
    . . . B . . . . . . . . C C C D . . . . . . . . A A . .
     . . B B . . . . . . . C C C D D D . . . . . . . A A . .
    . . B B . . . . . . . C C C C D D D . . . . . . A A A .
     . B B B . . . . . . C C C C D D D . . . . . . A A A . .
    . B B B B . . . . . . C C C C D D D . . . . . . A A A .
     . B B B B . . . . . . C C C D D D . . . . . . A A A A .
    . B B B B B . . . . . . C C C D D . . . . . . A A A A .
     . B B B B B . . . . . . . . . . . . . . . . E E A A A .
    . B B B B F F . . . . . . . . . . . . . . . E E E E G .
     . F F F F F H H . . . . . . . . . . . . E E E E E G G .
    . . F F F F H H H . . . . . . . . . . I I I E E G G G .
     . F F F F F H H H J J . . . . . . K I I I I E G G G . .
    . . F F F F H H H J J J J J K K K K K I I I I G G G . .
     . . F F F F H H J J J J J K K K K K K I I I I G G . . .
    . . . F F F H H H J J J J J K K K K K I I I L L G . . .
     . . . . F F H M M M M J N N N K K K K L L L L L . . . .
    . . . . . F F M M M M M N N N N O O O L L L L . . . . .
     . . . . . . M M M M M M N N N O O O O L L . . . . . . .
    . . . . . . . . M M M M N N N O O O O O L . . . . . . .
     . . . . . . . . . M M M N N N O O O . . . . . . . . . .
  bridges: [[J, C], [K, D]]
setup:
  A: {owner: Yellow, dice: 4}
  B: {owner: Green, dice: 6}
  C: {owner: Green, dice: 4}
  D: {owner: Purple, dice: 2}
  E: {owner: Purple, dice: 3}
  F: {owner: Green, dice: 2}
  G: {owner: Green, dice: 2}
  H: {owner: Yellow, dice: 3}
  I: {owner: Purple, dice: 1}
  J: {owner: Yellow, dice: 4}
  K: {owner: Purple, dice: 2}
  L: {owner: Yellow, dice: 2}
  M: {owner: Yellow, dice: 5}
  N: {owner: Purple, dice: 4}
  O: {owner: Green, dice: 1}
