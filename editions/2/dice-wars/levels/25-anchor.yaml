format: 1
game: dice-wars
name: The Anchor
params: {players: 5}
opponents: [normal, normal, hard, hard]
board:
  regions: |
    . . . . . . . . . . . . . . . . A A A . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . A A A A A A . . . . . . . . . . . . . .
    . . . . . . . . . . . . . B A A A A A A A A . . . . . . . . . . . .
     . . . . . . . . . . . . B B B A A . A A A C . . . . . . . . . . . .
    . . . . . . . . . . . . B B B B . . . A C C C . . . . . . . . . . .
     . . . . . . . . . . . . B B B B . . . C C C . . . . . . . . . . . .
    . . . . . . . . . . . . B B B B B B C C C C C . . . . . . . . . . .
     . . . . . . . . . . . . B B B B B C C C C C . . . . . . . . . . . .
    . . . . . . . . . . . . . . B B D D D C C C . . . . . . . . . . . .
     . . . . . . . . . . . . . . B D D D D D . . . . . . . . . . . . . .
    . . . . . . . . . E E . . . . F D D D D . . . . G G . . . . . . . .
     . . H H . . . . E E E E F F F D D D D D G G G G G G . . . . I I . .
    . H H H H . . . E E E E F F F F D D D D G G G G G G G . . . I I I I
     H H H H J . . . E E E E F F F F D D D K G G G G G G . . . I I I I I
    H H H J J J . . . E E E F F F F D K K K K G G G G G . . . I I I I I
     H H J J J J . . . . . . . . . L K K K . . . . . . . . . . I I I I I
    . J J J J J J . . . . . . . . L L L K K . . . . . . . . . I I I I I
     . J J J J J . . . . . . . . . L L L K . . . . . . . . . M M M I I .
    . . N N N J J . . . . . . . . L L L O K . . . . . . . . M M M M M .
     . . N N N N N . . . . . . . . O O O O . . . . . . . . M M M M M . .
    . . . N N N P P Q Q . . . . . O O O O O . . . . . . R R R M M M . .
     . . . N N P P P Q Q Q . . . . O O O O . . . . . S R R R R R M M . .
    . . . . P P P P Q Q Q Q T T T T O O O U U U S S S S R R R R R . . .
     . . . . P P P Q Q Q Q Q T T T T O U U U U U S S S S R R R R . . . .
    . . . . . . P P Q Q Q Q T T T T T U U U U U S S S S S R R R . . . .
     . . . . . . . Q Q Q Q T T T T T U U U U U U S S S S R . . . . . . .
    . . . . . . . . . . Q T T T T T T U U U U U U S S S . . . . . . . .
     . . . . . . . . . . . T T T T T U U U U U U S S . . . . . . . . . .
setup:
  A: {owner: Cyan, dice: 1}
  B: {owner: Cyan, dice: 3}
  C: {owner: Purple, dice: 3}
  D: {owner: Cyan, dice: 2}
  E: {owner: Yellow, dice: 3}
  F: {owner: Green, dice: 2}
  G: {owner: Green, dice: 1}
  H: {owner: Pink, dice: 4}
  I: {owner: Yellow, dice: 4}
  J: {owner: Purple, dice: 5}
  K: {owner: Purple, dice: 3}
  L: {owner: Yellow, dice: 1}
  M: {owner: Purple, dice: 3}
  N: {owner: Pink, dice: 2}
  O: {owner: Green, dice: 2}
  P: {owner: Cyan, dice: 4}
  Q: {owner: Pink, dice: 3}
  R: {owner: Pink, dice: 6}
  S: {owner: Yellow, dice: 1}
  T: {owner: Green, dice: 3}
  U: {owner: Yellow, dice: 4}
