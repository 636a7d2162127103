format: 1
game: dice-wars
name: The Snail
params: {players: 2}
opponents: [easy]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . . . . A A . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . B B B B B A A A A A . . . . . . . . . . . . .
    . . . . . . . . . . C C C C B B B B B A A A A A A D D D . . . . . . . . .
     . . . . . . . . . C C C C C B B B B B A A A A A D D D D D . . . . . . . .
    . . . . . . . E E E C C C C C B B B B B A A A A D D D D D D F F . . . . .
     . . . . . . E E E E C C C C C B B B . . A A A D D D D D F F F F F . . . .
    . . . . . . E E E E E C C C C . . . . . . . . . . D D D F F F F F F . . .
     . . . . G E E E E E E . . . . . . . . . . . . . . . . F F F F F F . . . .
    . . . G G G G E E E E . . . . . . . . H H . . . . . . . F F F F I I I . .
     . . G G G G G G E . . . . . . . . H H H H H . . . . . . F I I I I I I . .
    . . G G G G G G G . . . . J J J J H H H H H H . . . . . . I I I I I I I .
     . K K K G G G G . . . . J J J J J H H H H H H . . . . . . I I I I I I . .
    . K K K K K K G . . . . J J J J J J H H H H H L L L L . . . . I M M M M .
     K K K K K K K . . . . . J J J J J J H H H L L L L L L . . . M M M M M M .
    . K K K K K K K . . . N N N J J J J . . . L L L L L L L . . . M M M M M M
     . K K K K K K . . . N N N N N N . . . . . L L L L L L . . . . M M M M M M
    . . . . K . . . . . N N N N N N N . . . . . L L L L . . . . . O O O O M .
     . . . . . . . . . . N N N N N N . . . . . . . . . . . . . . O O O O O O .
    . . . . . . . . . . . N N P P P P . . . . . . . . . . . . . . O O O O O O
     . . . . . . . . . . . P P P P P P . . . . . . . . . . . . Q Q O O O O O .
    . . . . . . . . . . . P P P P P P P . . . . . . . . . . Q Q Q Q Q O O . .
     . . . . . . . . . . . P P P P P R R R . . . . . S S S Q Q Q Q Q Q Q . . .
    . . . . . . . . . . . . P P P R R R R R T T T T S S S S Q Q Q Q Q Q . . .
     . . . . . . . . . . . . . . R R R R R R T T T T S S S S S Q Q Q Q . . . .
    . . . . . . . . . . . . . . R R R R R R T T T T S S S S S S Q Q Q . . . .
     . . . . . . . . . . . . . . R R R R R T T T T T S S S S S S . . . . . . .
    . . . . . . . . . . . . . . . . R R . T T T T T . . S S S S . . . . . . .
     . . . . . . . . . . . . . . . . . . . . T T . . . . . . . . . . . . . . .
  bridges: [[N, K], [T, K]]
setup:
  A: {owner: Purple, dice: 4}
  B: {owner: Purple, dice: 2}
  C: {owner: Green, dice: 3}
  D: {owner: Green, dice: 3}
  E: {owner: Green, dice: 2}
  F: {owner: Green, dice: 4}
  G: {owner: Purple, dice: 3}
  H: {owner: Purple, dice: 4}
  I: {owner: Purple, dice: 4}
  J: {owner: Green, dice: 5}
  K: {owner: Purple, dice: 2}
  L: {owner: Purple, dice: 3}
  M: {owner: Purple, dice: 2}
  N: {owner: Green, dice: 4}
  O: {owner: Purple, dice: 3}
  P: {owner: Purple, dice: 2}
  Q: {owner: Purple, dice: 3}
  R: {owner: Purple, dice: 2}
  S: {owner: Green, dice: 4}
  T: {owner: Green, dice: 3}
