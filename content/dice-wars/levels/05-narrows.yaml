format: 1
game: dice-wars
name: The Narrows
params: {players: 2}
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
