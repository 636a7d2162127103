format: 1
game: dice-wars
name: Serpent
params: {players: 5}
opponents: [normal, normal, hard, hard]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . . . A B . . . . . . . . . . . . . . . . C C . . . . . .
    . . . . A A A B B . . . . . . . . . . . . . . D C C C . . . .
     . . . A A A B B B B . . . . . . . . . . . D D C C C C C C . .
    . . . A A A A B B B B . . . . . . . . . D D D D C C C C C C .
     . . A A A A B B B E E E . . . . . . . D D D D D C C C C C F .
    . . A A A A A B B E E E E . . . . . . D D D D D C C C C F F F
     G G G G G G G E E E E E E . . . . . H H D D D D C C C F F F F
    . G G G G G G . E E E E E . . . . . . H H H H D I I F F F F F
     G G G G G G . . J E E E E . . . . . H H H H I . I I F F F F F
    . K K G G G . . J J J J L L . . . . H H H H H I I I I F F F F
     K K K K K G . . J J J L L . . . . . H H H H I . I I M M M F F
    . K K K K K . . . J J L L L . . . . N H H H H . . I M M M M M
     K K K K K K . . J J J L L L . . . . N N O O O . . M M M M M .
    . P K K K K . . . J J L L L . . . . N N O O O . . . M M M M .
     P P P P K K . . . Q Q Q Q L . . . N N N O O . . . . M M M . .
    . P P P P P . . . Q Q Q Q Q . . . . N N O O O . . . . . . . .
     P P P P R R . . . Q Q Q Q Q . . . N N O O O . . . . . . . . .
    . P P P R R . . . Q Q Q Q Q S S S S T T O O O . . . . . . . .
     U U R R R R . . . Q Q Q Q S S S S T T T T O . . . . . . . . .
    . U U U R R . . . . Q Q Q S S S S S T T T T . . . . . . . . .
     U U U U R R . . . . . Q S S S S S S T T . . . . . . . . . . .
    U U U U U U . . . . . . S S S S S S T T . . . . . . . . . . .
     U U U U U . . . . . . . . S S S S S . . . . . . . . . . . . .
    . . U U U . . . . . . . . . S S S S . . . . . . . . . . . . .
setup:
  A: {owner: Purple, dice: 1}
  B: {owner: Yellow, dice: 4}
  C: {owner: Green, dice: 2}
  D: {owner: Pink, dice: 1}
  E: {owner: Pink, dice: 3}
  F: {owner: Yellow, dice: 3}
  G: {owner: Pink, dice: 4}
  H: {owner: Green, dice: 2}
  I: {owner: Pink, dice: 3}
  J: {owner: Green, dice: 2}
  K: {owner: Purple, dice: 3}
  L: {owner: Purple, dice: 3}
  M: {owner: Cyan, dice: 1}
  N: {owner: Purple, dice: 5}
  O: {owner: Cyan, dice: 4}
  P: {owner: Yellow, dice: 4}
  Q: {owner: Green, dice: 4}
  R: {owner: Green, dice: 2}
  S: {owner: Yellow, dice: 4}
  T: {owner: Cyan, dice: 2}
  U: {owner: Cyan, dice: 3}
