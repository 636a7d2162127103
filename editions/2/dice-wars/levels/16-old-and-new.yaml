format: 1
game: dice-wars
name: Old World and New
params: {players: 6}
opponents: [classic, classic, classic, normal, normal]
board:
  regions: |
    .  .  .  .  .  .  .  .  A  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  B  B  .  .  .  .  .  .  .
     .  .  .  .  .  .  A  A  A  A  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  B  B  B  B  .  .  .  .  .  .  .
    .  .  .  .  .  .  A  A  A  A  A  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  B  B  B  B  B  .  .  .  .  .  .
     .  .  .  .  .  .  A  A  A  A  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  B  B  B  B  B  B  .  .  .  .  .  .
    .  .  .  .  .  .  C  A  A  A  D  .  .  .  .  .  .  .  .  .  .  .  .  .  .  E  E  B  B  B  B  .  .  .  .  .  .
     .  .  .  .  C  C  C  C  D  D  D  D  .  .  .  .  .  .  .  .  .  .  .  .  E  E  E  E  F  F  F  F  .  .  .  .  .
    .  .  .  .  C  C  C  C  C  D  D  D  D  .  .  .  .  .  .  .  .  .  .  .  E  E  E  E  E  F  F  F  F  .  .  .  .
     .  .  .  .  C  C  C  C  D  D  D  D  .  .  .  .  .  .  .  .  .  .  .  E  E  E  E  E  F  F  F  F  .  .  .  .  .
    .  .  .  .  C  C  C  C  C  D  D  D  G  .  .  .  .  .  .  .  .  .  .  H  H  E  E  E  I  F  F  F  .  .  .  .  .
     .  .  .  J  J  C  C  K  K  K  G  G  G  .  .  .  .  .  .  .  .  .  H  H  H  H  I  I  I  I  L  L  L  L  .  .  .
    .  .  J  J  J  J  J  K  K  K  G  G  G  G  .  .  .  .  .  .  .  .  H  H  H  H  H  I  I  I  L  L  L  L  L  .  .
     .  .  J  J  J  J  K  K  K  K  G  G  G  G  .  .  .  .  .  .  .  .  H  H  H  H  I  I  I  I  L  L  L  L  .  .  .
    .  .  .  J  J  J  M  K  K  K  N  G  G  G  O  .  .  .  .  .  .  P  P  H  H  H  Q  I  I  I  R  L  L  L  L  .  .
     S  S  S  S  J  M  M  M  N  N  N  G  O  O  O  O  .  .  .  .  P  P  P  H  H  Q  Q  Q  R  R  R  R  T  T  T  T  .
    S  S  S  S  S  M  M  M  N  N  N  N  O  O  O  O  .  .  .  .  P  P  P  P  Q  Q  Q  Q  Q  R  R  R  R  T  T  T  T
     S  S  S  S  M  M  M  M  N  N  N  N  O  O  O  O  .  .  .  P  P  P  P  P  Q  Q  Q  Q  R  R  R  R  T  T  T  T  .
    S  S  S  S  U  M  M  M  V  N  N  N  O  O  O  O  .  .  .  .  P  P  P  P  Q  Q  Q  Q  W  R  R  R  X  T  T  T  T
     .  S  U  U  U  U  V  V  V  V  Y  Y  Y  O  O  .  .  .  .  .  P  P  P  Z  Z  Q  Q  W  W  W  X  X  X  X  T  .  .
    .  .  U  U  U  U  U  V  V  V  V  Y  Y  Y  Y  .  .  .  .  .  .  .  Z  Z  Z  Z  Z  W  W  W  W  X  X  X  X  .  .
     .  .  U  U  U  U  V  V  V  V  Y  Y  Y  Y  .  .  .  .  .  .  .  .  Z  Z  Z  Z  W  W  W  W  X  X  X  X  .  .  .
    .  .  U  U  U  U  .  V  V  V  V  Y  Y  Y  Y  .  .  .  .  .  .  .  Z  Z  Z  Z  Z  W  W  W  X  X  X  X  .  .  .
     .  .  .  U  U  AA AA V  AB AB AB Y  Y  Y  .  .  .  .  .  .  .  .  .  Z  Z  AC AC W  W  AD AD X  X  .  .  .  .
    .  .  .  .  AA AA AA AA AB AB AB AB AB .  .  .  .  .  .  .  .  .  .  .  AC AC AC AC AD AD AD AD AD .  .  .  .
     .  .  .  .  AA AA AA AA AB AB AB AB .  .  .  .  .  .  .  .  .  .  .  .  AC AC AC AC AD AD AD AD .  .  .  .  .
    .  .  .  .  AA AA AA AA AB AB AB AB .  .  .  .  .  .  .  .  .  .  .  .  .  AC AC AC AD AD AD AD .  .  .  .  .
     .  .  .  .  AA AA AE AE AE AB AB .  .  .  .  .  .  .  .  .  .  .  .  .  .  AC AC AF AF AD AD .  .  .  .  .  .
    .  .  .  .  .  .  AE AE AE AE AE .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  AF AF AF AF AF .  .  .  .  .  .
     .  .  .  .  .  .  AE AE AE AE .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  AF AF AF AF AF .  .  .  .  .  .
    .  .  .  .  .  .  .  AE AE AE .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  AF AF AF AF AF .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  AF AF AF AF .  .  .  .  .  .  .
  bridges: [[O, P], [Y, Z], [G, H]]
setup:
  X: {owner: Purple}
  AA: {owner: Purple}
  AD: {owner: Green}
  B: {owner: Yellow}
  P: {owner: Cyan}
  I: {owner: Cyan}
  H: {owner: Orange}
  O: {owner: Orange}
