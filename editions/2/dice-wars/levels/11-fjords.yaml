format: 1
game: dice-wars
name: The Fjords
params: {players: 4}
opponents: [easy, classic, classic]
board:
  regions: |
    . . . A A A . . . . . . . . . . . . . . B . . . . . . . . . . .
     . A A A A A . . . . C C C C . . . . B B B B . . . . . D D D D .
    . A A A A A A . . . C C C C C . . . B B B B B . . . . D D D D D
     . A A A A A . . . C C C C C C . . B B B B B B . . . D D D D D D
    . . A A A A A . . . C C C C C . . . B B B B B . . . . D D D D D
     E E E E A . . . . . F C C C . . . . G G B B . . . . . H D D D .
    E E E E E E . . . . F F F F F . . . G G G G G . . . H H H H H H
     E E E E E . . . . F F F F F . . . G G G G G . . . H H H H H H .
    . E E E E E . . . . F F F F . . . . G G G G G . . . H H H H H H
     . E E E I . . . . . J J J . . . . . G G G K . . . . . H H L L .
    . . I I I I I . . . J J J J J . . . . K K K K . . . . L L L L L
     . I I I I I . . . J J J J J . . . . K K K K K . . . L L L L L L
    . . I I I I I . . . J J J J J . . . K K K K K K . . . L L L L L
     . I I I I I . . . . J J J J . . . . K K K K . . . . . L L L L .
    . . . I I . . . . . M M M M . . . . . N N N N . . . . O O O O .
     . P P P P P . Q Q M M M M M . R R . N N N N N S S S O O O O O .
    . P P P P P Q Q Q Q M M M M R R R R R N N N N S S S S O O O O O
     P P P P P Q Q Q Q Q M M M M R R R R N N N N S S S S S O O O O .
    . . P T T Q Q Q Q Q M M M U R R R R R V V V V S S S S W W W W .
     . T T T T T Q Q Q Q U U U U R R R R V V V V V S S S . W W W W W
    . T T T T T T . Q . U U U U U U R . . V V V V V . . . W W W W W
     . T T T T T . . . . U U U U U . . . V V V V V . . . . W W W W W
    . . T T T . . . . . . . U U U . . . . V V V V . . . . . W W W W
setup:
  I: {owner: Purple}
  O: {owner: Purple}
  R: {owner: Green}
  E: {owner: Green}
  K: {owner: Yellow}
  Q: {owner: Yellow}
  N: {owner: Pink}
  M: {owner: Pink}
