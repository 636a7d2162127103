format: 1
game: dice-wars
name: Four Isles
params: {players: 4}
opponents: [easy, classic, classic]
board:
  regions: |
    . . . . . . . . . A . . . . . . . . . . . . . . . . . . . . . . .
     . . . . B B B A A A A . . . . . . . . . . C C C C . D D D D . . .
    . . . . B B B B A A A A . . . . . . . . . C C C C C D D D D D . .
     . . . B B B B A A A A A . . . . . . . . . C C C C D D D D D . . .
    . . . E B B B F A A A A G . . . . . . . . . C C C H D D D D I I .
     . E E E E F F F F G G G G G . . . . . . J J J C H H H I I I I I .
    . E E E E E F F F F G G G G G . . . . . J J J J H H H H I I I I I
     E E E E E F F F F F G G G G G . . . . J J J J H H H H I I I I I .
    . E E E E E F F F F G G G G G . . . . . J J J J H H H H I I I I .
     . . E E . . F F F . G G G G . . . . . . J J J H H H H . I I I . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . K K . . L L L . M M M . . . . . . . N N . . O O O . P P P . .
    . . K K K L L L L L M M M M . . . . . . N N N N O O O O P P P P P
     . K K K K L L L L M M M M M . . . . . N N N N N O O O O P P P P .
    . K K K K K L L L L M M M M . . . . . N N N N N O O O O P P P P P
     . K K K K Q L L R R M M M . . . . . . N N N N S O O O T P P P P .
    . . . K Q Q Q Q R R R R . . . . . . . . N N S S S S T T T T P . .
     . . . Q Q Q Q Q R R R R . . . . . . . . . S S S S T T T T T . . .
    . . . . Q Q Q Q R R R R . . . . . . . . . S S S S S T T T T T . .
     . . . Q Q Q Q . R R R . . . . . . . . . . S S S S T T T T T . . .
    . . . . . Q Q . . . . . . . . . . . . . . . S S S . . T T . . . .
  bridges: [[G, J], [N, M], [E, K], [I, P]]
setup:
  A: {owner: Purple, dice: 4}
  B: {owner: Purple, dice: 2}
  C: {owner: Green, dice: 4}
  D: {owner: Green, dice: 2}
  E: {owner: Purple, dice: 2}
  F: {owner: Purple, dice: 3}
  G: {owner: Purple, dice: 1}
  H: {owner: Green, dice: 3}
  I: {owner: Green, dice: 4}
  J: {owner: Green, dice: 2}
  K: {owner: Pink, dice: 3}
  L: {owner: Pink, dice: 4}
  M: {owner: Pink, dice: 2}
  N: {owner: Yellow, dice: 3}
  O: {owner: Yellow, dice: 2}
  P: {owner: Yellow, dice: 4}
  Q: {owner: Pink, dice: 3}
  R: {owner: Pink, dice: 4}
  S: {owner: Yellow, dice: 3}
  T: {owner: Yellow, dice: 4}
