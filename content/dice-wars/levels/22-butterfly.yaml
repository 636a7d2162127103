format: 1
game: dice-wars
name: Butterfly
params: {players: 4}
opponents: [normal, normal, hard]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . A A A B B B . . . . . . . . . . C C C D D . . . .
    . . A A A A A B B B B . . . . . . . C C C C C D D D . .
     . E A A A A B B B B B . . . . . . C C C C C D D D D . .
    . E E E A . . B B B B F . . G . . C C C C C . . D D D .
     . E E E . . . B B F F F G G G . C C C C C . . . D D D .
    . E E E . . . B F F F F F G G G G H C C C . . . D D D D
     E E E E I . J J F F F F F G G G H H H H C K . K K K D .
    . E E I I I I J J J F F F L L L H H H H H K K K K K K K
     . I I I I I J J J J F F L L L L H H H H K K K K K K K .
    . . I I I I I J J J J L L L L L L . H H M M K K K K K .
     . . . I I I J J J J . L L L L L L . H M M M M K K . . .
    . . . . . I I J . . . N L L L L L . . . . M M . . . . .
     . . . . . I J J N N N N L O O O P P P M M M M . . . . .
    . . . . . Q Q Q N N N N N O O O O P P P M M M M . . . .
     . . . . Q Q Q Q N N N N O O O O O P P P M M M M . . . .
    . . . . Q Q Q Q R N N N O O O O O P P P M S S S S . . .
     . . . . Q Q Q Q R R R R O O O O T T T T S S S S . . . .
    . . . . Q Q Q Q R R R R R O O T T T T T S S S S S . . .
     . . . . Q Q Q R R R R R . T T T T T T T S S S S . . . .
    . . . . . Q Q R R R R R . . . . . T T T T S S S . . . .
     . . . . . . R R R R . . . . . . . T T T S S . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . .
setup:
  A: {owner: Green, dice: 4}
  B: {owner: Yellow, dice: 2}
  C: {owner: Purple, dice: 4}
  D: {owner: Pink, dice: 1}
  E: {owner: Purple, dice: 4}
  F: {owner: Green, dice: 3}
  G: {owner: Purple, dice: 3}
  H: {owner: Yellow, dice: 1}
  I: {owner: Green, dice: 3}
  J: {owner: Pink, dice: 3}
  K: {owner: Purple, dice: 2}
  L: {owner: Green, dice: 2}
  M: {owner: Yellow, dice: 1}
  N: {owner: Purple, dice: 1}
  O: {owner: Yellow, dice: 6}
  P: {owner: Pink, dice: 4}
  Q: {owner: Pink, dice: 3}
  R: {owner: Pink, dice: 4}
  S: {owner: Green, dice: 4}
  T: {owner: Yellow, dice: 5}
