format: 1
game: dice-wars
name: The Crown
params: {players: 4}
opponents: [normal, hard, hard]
board:
  regions: |
    . . A A . . . . . . . . . . . B B . . . . . . . . . . . C C .
     . A A A . . . . . . . . . . B B B . . . . . . . . . . C C C .
    . A A A A . . . . . . . . . B B B B . . . . . . . . . C C C C
     A A A A A . . . . . . . . D D B B B . . . . . . . . C C C C E
    . A A A A . . . . . . . . . D D D D . . . . . . . . . C E E E
     . A A A . . . . . . . . . D D D D D . . . . . . . . . E E E .
    . . F F . . . . . . . . . G D D D D D . . . . . . . . . E E .
     . F F F F . . . . . . . G G G D D H H . . . . . . . I E E E .
    . . F F F F . . . . . . G G G G G H H H H . . . . . I I E E .
     . . F F F F . . . . G G G G G G H H H H H . . . . I I I I E .
    . . F F F J K K . . K G G G G G G H H H H H . . . I I I I L .
     . . J J J K K . . K K G G G G G H H H H H M . . I I I L L . .
    . . J J J J K K K K K K G G G G N N O O O M M M M I L L L L .
     . . J J J K K K K K K P P N N N N N O O O M M M M L L L L . .
    . . . J J J K K K K P P P N N N N N O O O M M M M M L L L . .
     . . J J J K K K K P P P P N N N N N O O O M M M M L L L L . .
    . . . J J J K K K P P P P P N N N N O O O O M M M Q Q Q L . .
     . . . R R R R R P P P P P N N N N N O O O M M M Q Q Q Q . . .
    . . . R R R R R R . . P P P N . . N S S S . . . Q Q Q Q Q . .
     . . . R R R R R . . . T P U . . . S S S . . . Q Q Q Q Q . . .
    . . . . R R R R T . . T U U U . . V S S S . . . W Q Q Q Q . .
     . . . R R R R T T T T T U U U V V S S S S S S W W W W Q . . .
    . . . . X X X X T T T T U U U V V V S S S S S W W W W W . . .
     . . . X X X X X T T T T U U U V V V S S S S W W W W W W . . .
    . . . . X X X X T T T T U U U V V V S S S S W W W W W W . . .
setup:
  A: {owner: Purple, dice: 3}
  B: {owner: Pink, dice: 3}
  C: {owner: Pink, dice: 3}
  D: {owner: Pink, dice: 5}
  E: {owner: Yellow, dice: 3}
  F: {owner: Green, dice: 1}
  G: {owner: Pink, dice: 4}
  H: {owner: Purple, dice: 5}
  I: {owner: Yellow, dice: 6}
  J: {owner: Green, dice: 1}
  K: {owner: Yellow, dice: 1}
  L: {owner: Purple, dice: 6}
  M: {owner: Green, dice: 1}
  N: {owner: Purple, dice: 2}
  O: {owner: Pink, dice: 1}
  P: {owner: Pink, dice: 2}
  Q: {owner: Yellow, dice: 4}
  R: {owner: Green, dice: 3}
  S: {owner: Purple, dice: 2}
  T: {owner: Green, dice: 1}
  U: {owner: Yellow, dice: 3}
  V: {owner: Purple, dice: 2}
  W: {owner: Green, dice: 7}
  X: {owner: Yellow, dice: 3}
