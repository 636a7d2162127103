format: 1
game: dice-wars
name: The Prairie
params: {players: 5}
opponents: [classic, classic, classic, classic]
board:
  regions: |
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  A  A  .  B  B  .  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  C  C  C  C  D  D  D  D  .  .  A  A  A  A  B  B  B  B  .  E  E  E  E  .  .  .  .
    .  .  .  .  .  .  .  C  C  C  C  C  D  D  D  D  D  A  A  A  A  A  B  B  B  B  E  E  E  E  E  .  .  .
     .  .  .  .  .  .  C  C  C  C  C  D  D  D  D  D  A  A  A  A  A  B  B  B  B  B  E  E  E  E  E  .  .  .
    .  .  .  .  .  .  F  F  C  C  C  C  D  D  D  D  G  G  A  A  A  B  B  B  B  B  E  E  E  H  H  H  .  .
     .  .  .  .  .  F  F  F  F  F  I  I  I  D  D  G  G  G  G  J  J  J  B  B  K  K  K  H  H  H  H  H  .  .
    .  .  .  .  .  F  F  F  F  F  I  I  I  I  I  G  G  G  G  J  J  J  J  J  K  K  K  K  H  H  H  H  H  .
     .  .  .  .  .  F  F  F  F  F  I  I  I  I  G  G  G  G  J  J  J  J  J  K  K  K  K  H  H  H  H  H  H  .
    .  .  .  .  .  L  L  F  F  F  M  I  I  N  N  N  G  O  O  J  J  J  J  P  P  K  K  Q  Q  Q  H  H  .  .
     .  .  .  L  L  L  L  L  M  M  M  M  N  N  N  N  O  O  O  O  J  P  P  P  P  P  Q  Q  Q  Q  R  R  R  R
    .  .  .  L  L  L  L  L  M  M  M  M  N  N  N  N  O  O  O  O  O  .  P  P  P  P  Q  Q  Q  Q  R  R  R  R
     .  .  .  L  L  L  L  L  M  M  M  M  N  N  N  N  O  O  O  O  S  S  P  P  P  P  Q  Q  Q  R  R  R  R  R
    .  .  T  T  L  L  L  L  M  M  M  M  U  N  N  V  V  V  O  S  S  S  S  S  P  W  W  Q  Q  Q  R  R  R  R
     T  T  T  T  T  .  X  X  X  M  M  U  U  U  V  V  V  V  S  S  S  S  S  S  W  W  W  W  Y  Y  Y  R  R  .
    .  T  T  T  T  T  X  X  X  X  X  U  U  U  U  V  V  V  V  S  S  S  S  S  W  W  W  W  Y  Y  Y  Y  .  .
     T  T  T  T  T  X  X  X  X  X  U  U  U  U  U  V  V  V  S  S  S  S  S  W  W  W  W  W  Y  Y  Y  Y  .  .
    .  T  T  T  T  .  X  X  X  X  U  U  U  U  Z  Z  V  V  AA AA S  S  AB AB AB W  W  W  Y  Y  Y  Y  .  .
     .  .  .  .  .  .  X  X  AC AC AC AC Z  Z  Z  Z  AA AA AA AA AA AB AB AB AB AB AD AD AD AD AD .  .  .
    .  .  .  .  .  .  .  .  AC AC AC AC AC Z  Z  Z  AA AA AA AA AA AB AB AB AB AB AD AD AD AD AD AD .  .
     .  .  .  .  .  .  .  AC AC AC AC AC Z  Z  Z  Z  AA AA AA AA AA AB AB AB AB AB AD AD AD AD AD .  .  .
    .  .  .  .  .  .  .  .  AC AC AC AC AC Z  Z  .  .  AA AA AA .  AB AB AB AB AB .  AD AD AD AD .  .  .
     .  .  .  .  .  .  .  .  .  AC AC AC .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
setup:
  R: {owner: Purple}
  X: {owner: Purple}
  Y: {owner: Green}
  L: {owner: Yellow}
  G: {owner: Pink}
  P: {owner: Cyan}
  O: {owner: Cyan}
  I: {owner: Green}
