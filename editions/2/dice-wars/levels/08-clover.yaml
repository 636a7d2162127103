format: 1
game: dice-wars
name: Clover
params: {players: 3}
opponents: [easy, classic]
board:
  regions: |
    . . . . . . . . . . . . . . . . . A A . . B B . . . . . . . . . . . .
     . . . . . . . . . . C C C C C A A A A A B B B B . . . . . . . . . . .
    . . . . . . . . . . C C C C C A A A A A B B B B B . . . . . . . . . .
     . . . . . . . . . C C C C C C A A A A A B B B B B . . . . . . . . . .
    . . . . . . . . . . C C C C C A A A A A D B B B B . . . . . . . . . .
     . . . . . . . . . . C C C C E E E A D D D D B B . . . . . . . . . . .
    . . . . . . . . . . . . . E E E E E D D D D D D . . . . . . . . . . .
     . . . . . . . . . . . . E E E E E E D D D D D . . . . . . . . . . . .
    . . . . . . . . . . . . . E E E E E D D D D D . . . . . . . . . . . .
     . . . . . . . . . . . . . E E E F F F D D . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . F F F F F F . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . F F F F F F . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . F F F F F . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . G G G . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . G G G G G . . . . . . . . . . . . . . .
     . . . . . . H H H H . . . . G G G G G G . I . . . J J J . . K K . . .
    . L L L L L H H H H H M M M M G G G G G I I I I I J J J J J K K K K K
     L L L L L L H H H H H M M M M M G G G I I I I I J J J J J K K K K K K
    L L L L L L H H H H H M M M M M . G G I I I I I I J J J J J K K K K K
     L L L L L N H H H H O O M M M M . . . I I I I I P J J J J Q K K K K .
    . L L L N N N N N O O O O O M . . . . . . I P P P P P Q Q Q Q Q K K .
     . . N N N N N N O O O O O O . . . . . . . P P P P P P Q Q Q Q Q . . .
    . . . N N N N N N O O O O O . . . . . . . . P P P P P Q Q Q Q Q Q . .
     . . . N N N N N O O O O O . . . . . . . . . P P P P R R Q Q Q Q . . .
    . . . . N N N S S S S O O . . . . . . . . . . P P R R R R R . . . . .
     . . . . . S S S S S S . . . . . . . . . . . . . R R R R R . . . . . .
    . . . . . . S S S S S S . . . . . . . . . . . . R R R R R R . . . . .
     . . . . . . S S S S S . . . . . . . . . . . . . R R R R R . . . . . .
    . . . . . . . S S S . . . . . . . . . . . . . . . . R . . . . . . . .
setup:
  A: {owner: Purple, dice: 4}
  B: {owner: Purple, dice: 3}
  C: {owner: Purple, dice: 3}
  D: {owner: Purple, dice: 3}
  E: {owner: Purple, dice: 3}
  F: {owner: Purple, dice: 2}
  G: {owner: Yellow, dice: 1}
  H: {owner: Yellow, dice: 3}
  I: {owner: Green, dice: 2}
  J: {owner: Green, dice: 3}
  K: {owner: Green, dice: 3}
  L: {owner: Yellow, dice: 3}
  M: {owner: Yellow, dice: 2}
  N: {owner: Yellow, dice: 4}
  O: {owner: Yellow, dice: 3}
  P: {owner: Green, dice: 3}
  Q: {owner: Green, dice: 4}
  R: {owner: Green, dice: 3}
  S: {owner: Yellow, dice: 3}
