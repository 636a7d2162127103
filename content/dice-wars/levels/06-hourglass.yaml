format: 1
game: dice-wars
name: The Hourglass
params: {players: 2}
opponents: [easy]
board:
  regions: |
    . . . A . . . . . . . . . . . . . . . . . . . . . . . . . . B B B .
     . A A A A . . . . . . . . . . . . . . . . . . . . . . . . B B B B .
    . A A A A A . . . . . . . . . . . . . . . . . . . . . . . B B B B B
     . A A A A C C C . . . . . . . . . . . . . . . . . . D D D B B B B .
    . . A A A C C C C . . . . . . . . . . . . . . . . . D D D D B B B B
     . . E E C C C C C F F . . . . . . . . . . . . G G G D D D D B B B .
    . E E E E C C C C F F F . . . . . . . . . . . G G G D D D D H H H H
     . E E E E C C C F F F F I I . J J . . K K K G G G G L L H H H H H .
    . . E E E E M M F F F F I I I I J J J K K K K G G G L L L H H H H H
     . . E E E M M M F F F I I I I J J J J K K K K G G G L L L L H H H .
    . . N N N M M M M O O O I I I I J J J J K K K K P P L L L L Q Q Q Q
     . N N N N M M M O O O O I I I J J J J K K K P P P P L L L Q Q Q Q .
    . N N N N N M M O O O O O I I . . . . . K K P P P P P R R Q Q Q Q Q
     N N N N N S S S O O O O . . . . . . . . . . P P P P R R R Q Q Q Q .
    . N N N N S S S S O O O . . . . . . . . . . . P P P R R R R T Q Q .
     . U U U S S S S S . . . . . . . . . . . . . . . . R R R R R T T T .
    . U U U U S S S S . . . . . . . . . . . . . . . . . . R R R T T T T
     . U U U U . S . . . . . . . . . . . . . . . . . . . . . . T T T T T
    . . U U U U . . . . . . . . . . . . . . . . . . . . . . . . T T T T
setup:
  A: {owner: Purple, dice: 2}
  B: {owner: Green, dice: 2}
  C: {owner: Purple, dice: 4}
  D: {owner: Green, dice: 4}
  E: {owner: Purple, dice: 3}
  F: {owner: Purple, dice: 3}
  G: {owner: Green, dice: 3}
  H: {owner: Green, dice: 3}
  I: {owner: Purple, dice: 2}
  J: {owner: Green, dice: 3}
  K: {owner: Green, dice: 2}
  L: {owner: Green, dice: 2}
  M: {owner: Purple, dice: 2}
  N: {owner: Purple, dice: 3}
  O: {owner: Purple, dice: 2}
  P: {owner: Green, dice: 3}
  Q: {owner: Green, dice: 3}
  R: {owner: Green, dice: 4}
  S: {owner: Purple, dice: 4}
  T: {owner: Green, dice: 2}
  U: {owner: Purple, dice: 2}
