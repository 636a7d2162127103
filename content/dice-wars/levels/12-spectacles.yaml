format: 1
game: dice-wars
name: Spectacles
params: {players: 4}
opponents: [easy, classic, classic]
board:
  regions: |
    . . . . . . . . A A . . . . . . . . . . . . . . . B B B . . . . . . . .
     . . . . . . A A A A A C C C C . . . . . D D D D B B B B . . . . . . . .
    . . . . . E . A A A A C C C C C . . . . D D D D B B B B B F F F . . . .
     . . . E E E A A A A A C C C C C . . . D D D D D B B B B F F F F . . . .
    . . . E E E E A A A A C C C C C G G H H D D D D D B B B F F F F F . . .
     . . E E E E E . A A . C C C C G G G H H H D D D . B B . F F F F F . . .
    . I I E E E E . . . . . C C G G G G H H H H D D . . . . . F F F J J J .
     I I I I E . . . . . . . . . G G G G H H H . . . . . . . . . F J J J J .
    I I I I I . . . . . . . . . . G G G H H H H . . . . . . . . . J J J J J
     I I I I I . . . . . . . . . . K K K K K . . . . . . . . . . J J J J J .
    . I I I I . . . . . . . . . . K K K K K K . . . . . . . . . . J J J J .
     . L L L . . . . . . . . . . . K K K K K . . . . . . . . . . . M M M . .
    . L L L L . . . . . . . . . . . K K K K . . . . . . . . . . . M M M M M
     L L L L L . . . . . . . . . N N N N O O . . . . . . . . . . M M M M M .
    L L L L L L . . . . . . . . N N N N O O O O . . . . . . . . . M M M M M
     L L L L P P P . . . . . . N N N N O O O O . . . . . . . Q Q Q Q M M . .
    . . L P P P P P R R R S S S N N N N O O O T T T . . . . Q Q Q Q Q . . .
     . . P P P P P R R R R S S S S N N O O O T T T T U U U U Q Q Q Q Q . . .
    . . . P P P P R R R R S S S S S . . . . T T T T T U U U U Q Q Q Q . . .
     . . . P P P R R R R R S S S S . . . . . T T T T U U U U U Q Q Q . . . .
    . . . . . . . R R R R S S S S . . . . . . T T T U U U U U . . . . . . .
     . . . . . . . . R R . . . . . . . . . . . . . . . U U U . . . . . . . .
setup:
  A: {owner: Purple, dice: 3}
  B: {owner: Green, dice: 4}
  C: {owner: Purple, dice: 2}
  D: {owner: Green, dice: 2}
  E: {owner: Purple, dice: 4}
  F: {owner: Green, dice: 3}
  G: {owner: Purple, dice: 3}
  H: {owner: Green, dice: 3}
  I: {owner: Purple, dice: 3}
  J: {owner: Green, dice: 3}
  K: {owner: Pink, dice: 1}
  L: {owner: Pink, dice: 4}
  M: {owner: Yellow, dice: 4}
  N: {owner: Pink, dice: 3}
  O: {owner: Yellow, dice: 3}
  P: {owner: Pink, dice: 4}
  Q: {owner: Yellow, dice: 3}
  R: {owner: Pink, dice: 4}
  S: {owner: Pink, dice: 3}
  T: {owner: Yellow, dice: 2}
  U: {owner: Yellow, dice: 3}
