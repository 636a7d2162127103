format: 1
game: dice-wars
name: Starfish
params: {players: 5}
opponents: [classic, classic, classic, classic]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . . A A A . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . A A A A A A . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . A A A A A A . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . A A A A A A . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . A A A A A . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . B B B B B B . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . B B B B B B . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . B B B B B B . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . B C C C C . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . C C C C C C . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . D D D D C C C C C E E E E . . . . . . . . . . . . .
     . F F F F . . . . . . . D D D D D D C C C C E E E E E . . . . . . . G G G G G .
    . F F F F F H H H . . . D D D D D D D I I I E E E E E E . . . J J J G G G G G G
     F F F F F H H H H H K K D D D D D D I I I I E E E E E L L L J J J J G G G G G G
    . F F F F H H H H H K K K K D D D D I I I I I E E E E L L L J J J J J G G G G G
     . F F F F H H H H K K K K K M M M M I I I I N N N N L L L L J J J J J G G G G .
    . . . F F H H H H K K K K K M M M M M I I I N N N N N L L L L J J J J J G G . .
     . . . . . . H H . K K K K M M M M M M . . N N N N N L L L L L J J J . . . . . .
    . . . . . . . . . . . O O O M M M M M . . . N N N N N L L L . . . . . . . . . .
     . . . . . . . . . O O O O O O M P P P . . Q Q N N N R R R R . . . . . . . . . .
    . . . . . . . . . . O O O O O P P P P P Q Q Q Q Q R R R R R R . . . . . . . . .
     . . . . . . . . . O O O O O O P P P P P Q Q Q Q Q R R R R R . . . . . . . . . .
    . . . . . . . . . . O O O O O P P P P P P Q Q Q Q Q R R R R . . . . . . . . . .
     . . . . . . . . . . . O O S S S P P P T T Q Q Q U U U U . . . . . . . . . . . .
    . . . . . . . . . . . . S S S S S S T T T T T U U U U U U . . . . . . . . . . .
     . . . . . . . . . . . S S S S S S T T T T T T U U U U U . . . . . . . . . . . .
    . . . . . . . . . . V V V S S S S T T T T T T U U U U W W W W . . . . . . . . .
     . . . . . . . . . V V V V V V S . T T T T T . . . W W W W W W . . . . . . . . .
    . . . . . . . . . V V V V V V V . . . T T . . . . . W W W W W . . . . . . . . .
     . . . . . . . X X X V V V V V . . . . . . . . . . . W W W Y Y Y . . . . . . . .
    . . . . . . . X X X X X X V . . . . . . . . . . . . . W Y Y Y Y Y . . . . . . .
     . . . . . . X X X X X X X . . . . . . . . . . . . . . Y Y Y Y Y Y . . . . . . .
    . . . . . . . X X X X X . . . . . . . . . . . . . . . . Y Y Y Y Y . . . . . . .
     . . . . . . . X X X X . . . . . . . . . . . . . . . . . Y Y Y Y . . . . . . . .
setup:
  A: {owner: Purple, dice: 3}
  B: {owner: Purple, dice: 4}
  C: {owner: Purple, dice: 3}
  D: {owner: Purple, dice: 2}
  E: {owner: Green, dice: 4}
  F: {owner: Cyan, dice: 3}
  G: {owner: Green, dice: 2}
  H: {owner: Cyan, dice: 4}
  I: {owner: Purple, dice: 2}
  J: {owner: Green, dice: 5}
  K: {owner: Cyan, dice: 3}
  L: {owner: Green, dice: 2}
  M: {owner: Cyan, dice: 3}
  N: {owner: Green, dice: 2}
  O: {owner: Cyan, dice: 3}
  P: {owner: Pink, dice: 2}
  Q: {owner: Yellow, dice: 2}
  R: {owner: Yellow, dice: 3}
  S: {owner: Pink, dice: 3}
  T: {owner: Pink, dice: 4}
  U: {owner: Yellow, dice: 3}
  V: {owner: Pink, dice: 4}
  W: {owner: Yellow, dice: 5}
  X: {owner: Pink, dice: 3}
  Y: {owner: Yellow, dice: 3}
