format: 1
game: dice-wars
name: The Old Oak
params: {players: 3}
opponents: [normal, hard]
board:
  regions: |
    . . . . . . . . . . . . . . A A A . . . . . . . . . . . . .
     . . . . . . . . . . . B B A A A A C . . . . . . . . . . . .
    . . . . . . . . . . . B B B A A A A C C . . . . . . . . . .
     . . . . . . . . . B B B B A A A A C C C C . . . . . . . . .
    . . . . . . . . . B B B B B A A A C C C C C . . . . . . . .
     . . . D E E E E E B B B B A A A A C C C C F F F G G G . . .
    . . . H D E E E E E I I I B A A A J J J J F F F G G G G . .
     . H H H D D E E E I I I I I . . J J J J J F F F G G G K K .
    . H H H D D D D E I I I I I . . . J J J J J F F F G K K K K
     H H H H D D D D I I I I I L . . L J J J J F F F K K K K K .
    . H H H D D D D M I I I I L L L L L J J J J N N K K K K K K
     . H H H D M M M M I I I I L L L L O O O O N N N K K K K K .
    . H H H M M M M M M I I I P L L L O O O O N N N N K K K K .
     . . M M M M M M M M M . P P P P P O O O N N N N N K K K . .
    . . . M M M M M M M M . . P P P P P . . O N N N N N K K . .
     . . . . . M M M . . . . P P P P P P . . . . N N N . . . . .
    . . . . . . . . . . . . . P P P P P . . . . . . . . . . . .
     . . . . . . . . . . . . P P P P Q Q . . . . . . . . . . . .
    . . . . . . . . . . . . . P P P Q Q . . . . . . . . . . . .
     . . . . . . . . . . . . R R R Q Q Q . . . . . . . . . . . .
    . . . . . . . . . S S R R R R R Q Q Q Q Q . . . . . . . . .
     . . . . . . S S S S S R R R R R Q T T T U U U U . . . . . .
    . . . . . . S S S S S S R R R R T T T T T U U U U . . . . .
     . . . . . . S S S S S R R R R R T T T T U U U U . . . . . .
setup:
  A: {owner: Purple, dice: 3}
  B: {owner: Yellow, dice: 1}
  C: {owner: Purple, dice: 3}
  D: {owner: Yellow, dice: 2}
  E: {owner: Purple, dice: 3}
  F: {owner: Green, dice: 1}
  G: {owner: Yellow, dice: 6}
  H: {owner: Yellow, dice: 3}
  I: {owner: Purple, dice: 3}
  J: {owner: Purple, dice: 1}
  K: {owner: Green, dice: 2}
  L: {owner: Green, dice: 3}
  M: {owner: Green, dice: 4}
  N: {owner: Green, dice: 5}
  O: {owner: Green, dice: 2}
  P: {owner: Yellow, dice: 3}
  Q: {owner: Yellow, dice: 7}
  R: {owner: Purple, dice: 3}
  S: {owner: Green, dice: 3}
  T: {owner: Purple, dice: 2}
  U: {owner: Green, dice: 3}
