format: 1
game: dice-wars
name: The Key
params: {players: 4}
opponents: [normal, normal, normal]
board:
  regions: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
     . . . . . . A A A . . . . . . . . . . . . . . . . . . . . .
    . . . . B B A A A A A . . . . . . . . . . . . . . . . . . .
     . . . B B B A A A A C C . . . . . . . . . . . . . . . . . .
    . . B B B B B A A A C C C . . . . . . . . . . . . . . . . .
     . B B B B B B A A C C C C . . . . . . . . . . . . . . . . .
    . D D B B B B B C C C C C C E E E E F F F F G G G G H H H H
     D D D B B B . . . C C C C E E E E F F F F G G G G H H H H H
    . D D D D . . . . . C C C E E E E E F F F G G G G G H H H H
     D D D D D . . . . . I I E E E E E E F F G G G G G H H H H H
    J J J D D . . . . . . I I I E E E E E F G G G G G G H H H H
     J J J J . . . . . . I I I I E E E E E K K G G G G H H H H L
    J J J M M . . . . . I I I I I . . . . . K K K K . . L L L L
     J M M M M . . . . N I I I I . . . . . . K K K . . . L L L L
    . M M M M M M . . N N N I I I . . . . . K K K K . . L L L L
     . M M M M M O N N N N N N I . . . . . . P P P . . . L L L L
    . . M M M O O O N N N N N N . . . . . . P P P P . . Q L L L
     . . M M O O O O N N N N . . . . . . . . P P P . . . Q Q Q Q
    . . . . O O O O O N N N . . . . . . . . P P P P . . Q Q Q Q
     . . . . O O O O N N . . . . . . . . . . P P P . . . Q Q Q Q
    . . . . . . . . . . . . . . . . . . . . . . . . . . Q Q Q Q
     . . . . . . . . . . . . . . . . . . . . . . . . . . Q Q Q Q
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
setup:
  A: {owner: Yellow, dice: 5}
  B: {owner: Purple, dice: 3}
  C: {owner: Yellow, dice: 1}
  D: {owner: Green, dice: 4}
  E: {owner: Purple, dice: 5}
  F: {owner: Yellow, dice: 3}
  G: {owner: Pink, dice: 3}
  H: {owner: Purple, dice: 2}
  I: {owner: Yellow, dice: 1}
  J: {owner: Pink, dice: 5}
  K: {owner: Pink, dice: 3}
  L: {owner: Pink, dice: 6}
  M: {owner: Green, dice: 1}
  N: {owner: Green, dice: 1}
  O: {owner: Green, dice: 1}
  P: {owner: Purple, dice: 1}
  Q: {owner: Yellow, dice: 3}
