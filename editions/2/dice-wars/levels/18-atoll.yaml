format: 1
game: dice-wars
name: The Atoll
params: {players: 8}
opponents: [classic, classic, classic, normal, normal, normal, normal]
board:
  regions: |
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  A  A  A  A  A  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  B  B  B  B  B  .  A  A  A  A  A  A  .  C  C  C  C  C  .  .  .  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  .  .  B  B  B  B  B  B  B  .  A  A  A  A  A  A  C  C  C  C  C  C  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  D  .  .  B  B  B  B  B  B  E  E  A  A  A  A  A  F  C  C  C  C  C  C  .  .  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  D  D  D  D  .  B  B  B  B  B  E  E  E  E  A  F  F  F  F  C  C  C  C  C  .  G  G  G  G  .  .  .  .  .  .  .
    .  .  .  .  .  .  D  D  D  D  D  D  H  H  H  H  B  E  E  E  E  E  F  F  F  F  F  F  C  I  I  I  G  G  G  G  G  G  .  .  .  .  .
     .  .  .  .  .  .  D  D  D  D  D  H  H  H  H  H  E  E  E  E  E  F  F  F  F  F  F  I  I  I  I  I  G  G  G  G  G  G  .  .  .  .  .
    .  .  .  .  .  .  D  D  D  D  D  D  H  H  H  H  H  E  E  E  E  E  F  F  F  F  F  I  I  I  I  I  I  G  G  G  G  G  .  .  .  .  .
     .  .  .  .  .  .  .  D  D  J  J  H  H  H  H  H  H  E  E  E  .  .  .  .  .  .  I  I  I  I  I  I  K  K  K  G  G  .  .  .  .  .  .
    .  .  .  L  L  L  L  .  J  J  J  J  J  H  H  H  H  .  .  .  .  .  .  .  .  .  .  I  I  I  I  K  K  K  K  K  M  M  M  M  M  .  .
     .  .  L  L  L  L  L  J  J  J  J  J  J  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  I  I  K  K  K  K  K  K  M  M  M  M  M  M  .
    .  .  L  L  L  L  L  L  J  J  J  J  J  J  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  K  K  K  K  K  K  M  M  M  M  M  M  .
     .  .  L  L  L  L  L  L  J  J  J  J  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  K  K  K  K  N  N  M  M  M  M  M  M  .
    .  .  .  L  L  L  L  O  O  O  O  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  N  N  N  N  N  N  M  M  M  .  .
     .  P  P  P  P  O  O  O  O  O  O  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  N  N  N  N  N  N  N  Q  Q  .  .  .
    .  P  P  P  P  P  O  O  O  O  O  O  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  N  N  N  N  N  N  Q  Q  Q  Q  .
     P  P  P  P  P  P  O  O  O  O  O  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  N  N  N  N  N  Q  Q  Q  Q  Q  Q
    .  P  P  P  P  P  P  R  R  R  R  R  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  S  S  S  S  Q  Q  Q  Q  Q  Q
     .  P  P  P  P  P  R  R  R  R  R  R  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  S  S  S  S  S  S  Q  Q  Q  Q  .
    .  .  .  .  P  R  R  R  R  R  R  R  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  S  S  S  S  S  S  S  .  .  .  .
     .  .  .  T  T  T  R  R  R  R  R  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  S  S  S  S  S  U  U  U  .  .  .
    .  .  T  T  T  T  T  T  R  V  V  V  V  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  W  W  W  W  W  U  U  U  U  U  U  .
     .  T  T  T  T  T  T  T  V  V  V  V  V  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  W  W  W  W  W  W  U  U  U  U  U  .  .
    .  .  T  T  T  T  T  T  V  V  V  V  V  V  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  W  W  W  W  W  W  U  U  U  U  U  .  .
     .  .  .  T  T  T  T  V  V  V  V  V  X  X  X  X  .  .  .  .  .  .  .  .  .  .  Y  Y  Y  Y  Y  W  W  W  W  W  .  U  U  U  .  .  .
    .  .  .  .  .  .  Z  Z  Z  Z  V  V  X  X  X  X  X  X  AA AA AA .  .  AB AB AB Y  Y  Y  Y  Y  Y  Y  AC AC AC AC .  .  .  .  .  .
     .  .  .  .  .  .  Z  Z  Z  Z  Z  X  X  X  X  X  X  AA AA AA AA AB AB AB AB AB Y  Y  Y  Y  Y  Y  AC AC AC AC AC .  .  .  .  .  .
    .  .  .  .  .  .  Z  Z  Z  Z  Z  Z  X  X  X  X  X  AA AA AA AA AA AB AB AB AB AB Y  Y  Y  Y  Y  AC AC AC AC AC AC .  .  .  .  .
     .  .  .  .  .  .  Z  Z  Z  Z  Z  Z  X  X  AD AD AA AA AA AA AA AB AB AB AB AB AB AE AE Y  Y  AC AC AC AC AC AC .  .  .  .  .  .
    .  .  .  .  .  .  .  Z  Z  Z  Z  Z  AD AD AD AD AD AD AA AA AA AF AF AB AB AB AB AE AE AE AE AE AC AC AC AC AC .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  .  .  AD AD AD AD AD AD AD AA AF AF AF AF AF AB AE AE AE AE AE AE AE .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  AD AD AD AD AD AD .  AF AF AF AF AF AF .  AE AE AE AE AE AE .  .  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  .  .  .  AD AD AD AD AD .  .  AF AF AF AF AF AF .  AE AE AE AE AE .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  AF AF AF AF .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
setup:
  AF: {owner: Purple}
  N: {owner: Purple, dice: 2}
  E: {owner: Green}
  F: {owner: Yellow}
  H: {owner: Pink}
  S: {owner: Orange}
  R: {owner: Blue}
  Z: {owner: Red}
  AE: {owner: Red}
