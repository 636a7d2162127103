format: 1
game: dice-wars
name: Turtle Island
params: {players: 4}
opponents: [hard, hard, hard]
board:
  regions: |
    . . . . . . A A . . . . . . . . . . . . . . . . B B . . . . . . . .
     . . . . . A A A . . . . . . . . . . . . . . . B B B B . . . . . . .
    . . . . . A A A A . . . . . . . . . . . . . . B B B B B . . . . . .
     . . . . A A A A A C . . . . . . . . . . . . B B B B B . . . . . . .
    . . . . . A A A C C C . . . . . . . . . . . B B B B B . . . . . . .
     . . . . . A A C C C D . . . E E E E . . . F B B B B . . . . . . . .
    . . . . . . . C C C D D D D D E E E E F F F F B B B . . . . . . . .
     . . . . . . . C C D D D D D E E E E F F F F F G G . . . . . . . . .
    . . . . . . . . H H D D D D I E E E E F F F F G G . . . . . . . . .
     . . . . . . . H H H D D I I I E E E J F F F G G G . . . . . . . . .
    . . . . . . . H H H H H I I I I I J J J J J G G G G . . . K K K . .
     . . . . . L H H H H H I I I I I I J J J J J G G G G . M K K K K K .
    . . . . . . L N N N N I I I . . . . J J J J O G G G M M K K K K K K
     L L L L L L L N N N N I I . . . . . . J O O O M M M M M K K K K K K
    L L L L L L L N N N N N I . . . . . . O O O O O M M M M M P P P P P
     L L L L L L L N N N N N I . . . . . O O O O O M M M M M P P P P P P
    . . . . . . L N N N N N Q Q . . . . R R O O O M M M M M P P P P P P
     . . . . . . S S S S S Q Q Q Q T T T R R R R R M M M . . P P P P P .
    . . . . . . . S S S S Q Q Q Q T T T R R R R R R M M . . . P P P . .
     . . . . . . . S S S S Q Q Q Q T T T R R R R R U U . . . . . . . . .
    . . . . . . . . S S S S Q Q Q T T T T R R R R U U . . . . . . . . .
     . . . . . . . S S S S Q Q Q T T T T R R R R U U U . . . . . . . . .
    . . . . . . V V S S S S Q Q Q T T T T R R W W U U U . . . . . . . .
     . . . . . V V V V S S . . . T T T T . . . W W W X X . . . . . . . .
    . . . . . V V V V V . . . . . . . . . . . . W W W X X . . . . . . .
     . . . . V V V V V V . . . . . . . . . . . . W W X X X . . . . . . .
    . . . . . V V V V . . . . . . . . . . . . . . W X X X . . . . . . .
     . . . . . V V V . . . . . . . . . . . . . . . X X X X . . . . . . .
setup:
  A: {owner: Purple, dice: 1}
  B: {owner: Yellow, dice: 2}
  C: {owner: Pink, dice: 1}
  D: {owner: Pink, dice: 4}
  E: {owner: Purple, dice: 4}
  F: {owner: Green, dice: 3}
  G: {owner: Yellow, dice: 2}
  H: {owner: Yellow, dice: 5}
  I: {owner: Pink, dice: 4}
  J: {owner: Green, dice: 5}
  K: {owner: Green, dice: 3}
  L: {owner: Pink, dice: 2}
  M: {owner: Green, dice: 3}
  N: {owner: Yellow, dice: 2}
  O: {owner: Green, dice: 2}
  P: {owner: Pink, dice: 7}
  Q: {owner: Purple, dice: 4}
  R: {owner: Purple, dice: 4}
  S: {owner: Pink, dice: 1}
  T: {owner: Purple, dice: 3}
  U: {owner: Yellow, dice: 6}
  V: {owner: Green, dice: 1}
  W: {owner: Purple, dice: 1}
  X: {owner: Yellow, dice: 2}
