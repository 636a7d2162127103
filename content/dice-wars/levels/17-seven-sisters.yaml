format: 1
game: dice-wars
name: Seven Sisters
params: {players: 7}
opponents: [classic, classic, classic, normal, normal, normal]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . A A A . . B B B . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . A A A A A A B B B B B . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . A A A A A A B B B B B B . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . A A A A A B B B B B B . . . . . . . . . . . . . . . . .
    . . . . . . . . . C . . . . . . . A A A A A B B B B B . . . . . . D D D . . . . . . . .
     . . . . . . C C C C C C . . . . . . A E E E E E B B . . . . . . D D D D D . . . . . . .
    . . . . . . C C C C C C C . . . . . . E E E E E E . . . . . . D D D D D D D . . . . . .
     . . . . . C C C C C C C C . . . . . . E E E E E . . . . . . . D D D D D D . . . . . . .
    . . . . F F F F C C C C C . . . . . . . E E E E . . . . . . . G D D D D H H H H . . . .
     . . . F F F F F F I I I I I . . . . . . . . . . . . . . . . G G G G H H H H H H . . . .
    . . . F F F F F F I I I I I I . . . . . . . . . . . . . . G G G G G G H H H H H H . . .
     . . . F F F F F I I I I I I I . . . . . . . . . . . . . . G G G G G G H H H H H . . . .
    . . . . F F F F . I I I I I I . . . . . . . . . . . . . . . G G G G G H H H H H . . . .
     . . . . . . . . . . I I . . . . . . . . . . . . . . . . . . G G G G G H H H H . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . J J J J . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . J J J J J J . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . K K K K K .
     J J J J J J L L L L L . . . . . . . . . . . . . . . . . . . . . M M M M M K K K K K K .
    . J J J J J L L L L L L . . . . . . . . . . . . . . . . . . . . M M M M M M K K K K K K
     . J J J J J L L L L L . . . . . . . . . . . . . . . . . . . . . M M M M M M K K K K K .
    . . J N N N L L L L L L . . . . . . . . . . . . . . . . . . . . . M M M M M O O K K . .
     . N N N N N N L L L . . . . . . . . . . . . . . . . . . . . . . . . M M O O O O O O . .
    . N N N N N N N . . . . . . . . . . . . . . . . . . . . . . . . . . . . O O O O O O . .
     . N N N N N N . . . . . . . . . . . . . . . . . . . . . . . . . . . . . O O O O O . . .
    . . . N N N N . . . . . . . . P P P . . . . . . . . Q Q Q . . . . . . . . O O O O . . .
     . . . . . . . . . . . . . P P P P P P . . . . . . Q Q Q Q Q . . . . . . . . . . . . . .
    . . . . . . . . . . . R R P P P P P P . . . . . . Q Q Q Q Q Q . . . . . . . . . . . . .
     . . . . . . . . . R R R R P P P P P P . . . . . Q Q Q Q Q Q S S S S . . . . . . . . . .
    . . . . . . . . . R R R R R P P P P P . . . . . . Q Q Q Q Q S S S S S . . . . . . . . .
     . . . . . . . . R R R R R R R P P T T . . . . . . U U U U S S S S S S . . . . . . . . .
    . . . . . . . . . R R R R R R T T T T T . . . . . U U U U U S S S S S . . . . . . . . .
     . . . . . . . . . R R R R R T T T T T T . . . . U U U U U U S S S S . . . . . . . . . .
    . . . . . . . . . . . . R . T T T T T T . . . . . U U U U U U S S . . . . . . . . . . .
     . . . . . . . . . . . . . . T T T T T . . . . . . . U U U . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . T . . . . . . . . . . . . . . . . . . . . . . . . . . .
  bridges: [[B, D], [H, K], [O, S], [U, T], [R, N], [J, F], [C, A]]
setup:
  F: {owner: Purple}
  B: {owner: Purple}
  R: {owner: Green}
  I: {owner: Green}
  C: {owner: Yellow}
  H: {owner: Yellow}
  J: {owner: Pink}
  T: {owner: Pink}
  Q: {owner: Cyan}
  L: {owner: Cyan}
  A: {owner: Orange, dice: 2}
  E: {owner: Blue}
