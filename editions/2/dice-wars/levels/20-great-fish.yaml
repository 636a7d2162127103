format: 1
game: dice-wars
name: The Great Fish
params: {players: 4}
opponents: [normal, normal, normal]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . A . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . A A A . . . . . . . . . . . . .
     . . . . . . . . . . . . . A A A A A . . . . . . . . . . . . .
    . . . . . . . . . . . . . A A A A A . . . . . . . . . . . B .
     . . . . . . . . . C C C A A A A A D . . . . . . . . . . B B .
    . . . . . . C C C C C C C E A A A D D D . . . . . . . B B B .
     . . . . F F C C C C C C E E E D D D D D D . . . . . B B B . .
    . . . . F F F C C C C C E E E E D D D D D D G . . . B B B . .
     . . F F F F . C C C C E E E E E D D D D D G G . H H B B B . .
    . . F F F . . . . I I I E E E E D D D D D G G G G H H H H . .
     . . F F F . . . I I I I E E E J J J J J G G G G H H H H . . .
    . . F F F F . . I I I I I I K K J J J J J G G G G L H H H . .
     . F F F F F M I I I I I I K K K K J J J N G G G L L L L . . .
    . . F F M M M M I I I I I K K K K K J N N N N L L L L L L . .
     . . M M M M M O O I I I P K K K K K N N N N N L L L L L Q . .
    . . . M M M M M O O O P P P K K K K N N N N N N . L L Q Q . .
     . . . M M M M O O O P P P P K K K K N N N N . . . Q Q Q Q . .
    . . . . . M M O O O P P P P P P K K N N N . . . . . . Q Q Q .
     . . . . . . . O O O P P P P R R R R N . . . . . . . . Q Q Q .
    . . . . . . . . . . . P P P R R R R . . . . . . . . . . . Q .
     . . . . . . . . . . . . . . R R R . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . R R R . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . R R . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
setup:
  A: {owner: Pink, dice: 3}
  B: {owner: Yellow, dice: 7}
  C: {owner: Yellow, dice: 1}
  D: {owner: Purple, dice: 1}
  E: {owner: Purple, dice: 1}
  F: {owner: Yellow, dice: 3}
  G: {owner: Pink, dice: 5}
  H: {owner: Green, dice: 1}
  I: {owner: Yellow, dice: 3}
  J: {owner: Pink, dice: 5}
  K: {owner: Purple, dice: 1}
  L: {owner: Purple, dice: 2}
  M: {owner: Green, dice: 2}
  N: {owner: Green, dice: 4}
  O: {owner: Green, dice: 1}
  P: {owner: Green, dice: 3}
  Q: {owner: Purple, dice: 8}
  R: {owner: Pink, dice: 1}
