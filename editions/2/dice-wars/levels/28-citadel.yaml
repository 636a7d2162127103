format: 1
game: dice-wars
name: The Citadel
params: {players: 4}
opponents: [hard, hard, hard]
board:
  regions: |
    . . . . A A . . . . . . . . . . . . . . . . . . . . . . B B . . .
     . . C A A A A . . . . . . . . . . . . . . . . . . . D D B B B . .
    . C C C A A A E E E F G G G G H H H H I I I I D D D D D B B B B .
     C C C C A A E E E F F G G G H H H H I I I I I D D D D D B B B B .
    C C C C A A A E E F F F G G H H H H H I I I I D D D D D B B B B B
     C C J J J K K K F F F F F G H H H H I I I I I D D D D D B B B B .
    . J J J J J K K K F F F F F H H H H H I I I I D D D D D L B B B B
     . J J J J K K K . . . . . . . . . . . . . . . . D D L L L L B B .
    . . J J J K K K . . . . . . . . . . . . . . . . . . L L L L L L .
     . . . M M M K . . . . . . . N N O O O . . . . . . L L L L . . . .
    . . . . M M M M . . . . . N N N N O O O O . . . . . L L L L . . .
     . . . M M M M . . . . N N N N N O O O O O O . . . L L L L . . . .
    . . . . M M M P . . . N N N N N N O O O O O . . . . Q Q Q Q . . .
     . . . P P P P . . . N N N N N N R O O O O O . . . Q Q Q Q . . . .
    . . . . P P P P . . . N N N N R R R O O O O O . . . Q Q Q Q . . .
     . . . P P P P . . . . N N N R R R R R O O O . . . Q Q Q Q . . . .
    . . . . P P P P . . . . N R R R R R R R R . . . . . Q Q Q Q . . .
     . . . P P P P . . . . . . R R R R R R R . . . . . Q Q Q Q . . . .
    . . S P P T T T . . . . . . . . . . . . . . . . . . Q Q Q U U . .
     . S S S T T T T . . . . . . . . . . . . . . . . V V V U U U U U .
    . S S S T T T T T W W X X X X X Y Y Y Y Z Z Z Z V V V 1 U U U U U
     S S S S T T T W W W X X X X X 2 Y Y Y Y Z Z Z V V V 1 1 1 U U U .
    S S S S S T T W W W W X X X 2 2 Y Y Y Y Z Z Z Z V V 1 1 1 1 U U U
     S S S S S W W W W W W X X 2 2 2 Y Y Y Y Z Z Z Z V 1 1 1 1 1 1 U .
    . S S S S W W W W W W W X 2 2 2 2 Y Y Y Z Z Z Z Z 1 1 1 1 1 1 1 .
     . S S S S W W . . . . . . . . . . . . . . . . . . 1 1 1 1 1 1 . .
  bridges: [[R, X], [N, H]]
setup:
  A: {owner: Yellow, dice: 1}
  B: {owner: Green, dice: 2}
  C: {owner: Purple, dice: 1}
  D: {owner: Pink, dice: 3}
  E: {owner: Pink, dice: 1}
  F: {owner: Yellow, dice: 5}
  G: {owner: Pink, dice: 2}
  H: {owner: Purple, dice: 3}
  I: {owner: Yellow, dice: 3}
  J: {owner: Green, dice: 1}
  K: {owner: Purple, dice: 1}
  L: {owner: Pink, dice: 2}
  M: {owner: Purple, dice: 2}
  N: {owner: Purple, dice: 3}
  O: {owner: Yellow, dice: 1}
  P: {owner: Purple, dice: 4}
  Q: {owner: Yellow, dice: 5}
  R: {owner: Purple, dice: 4}
  S: {owner: Yellow, dice: 3}
  T: {owner: Green, dice: 5}
  U: {owner: Green, dice: 1}
  V: {owner: Green, dice: 6}
  W: {owner: Yellow, dice: 4}
  X: {owner: Pink, dice: 4}
  Y: {owner: Pink, dice: 5}
  Z: {owner: Pink, dice: 5}
  "1": {owner: Green, dice: 3}
  "2": {owner: Green, dice: 4}
