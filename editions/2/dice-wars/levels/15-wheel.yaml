format: 1
game: dice-wars
name: The Wheel
params: {players: 6}
opponents: [classic, classic, classic, classic, normal]
board:
  regions: |
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  A  A  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  B  B  B  B  .  A  A  A  A  A  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  C  C  C  .  B  B  B  B  B  B  A  A  A  A  A  A  D  D  D  D  D  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  C  C  C  C  C  B  B  B  B  B  B  A  A  A  A  A  D  D  D  D  D  D  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  C  C  C  C  C  C  B  B  B  B  B  A  A  A  A  A  D  D  D  D  D  D  D  .  .  .  .  .  .  .  .
     .  .  .  .  .  E  E  E  E  C  C  C  C  C  C  B  B  B  B  .  .  A  A  A  .  D  D  D  D  D  D  F  F  F  .  .  .  .  .  .
    .  .  .  .  .  E  E  E  E  E  C  C  C  C  G  G  .  .  .  .  .  .  .  .  H  H  D  D  D  D  F  F  F  F  F  .  .  .  .  .
     .  .  .  .  E  E  E  E  E  E  E  .  G  G  G  G  G  .  .  .  .  .  H  H  H  H  H  .  .  F  F  F  F  F  F  .  .  .  .  .
    .  .  .  .  .  E  E  E  E  E  E  .  G  G  G  G  G  G  .  .  .  .  H  H  H  H  H  H  .  .  F  F  F  F  F  F  .  .  .  .
     .  .  .  .  I  E  E  E  E  E  .  G  G  G  G  G  G  .  .  .  .  .  H  H  H  H  H  H  .  F  F  F  F  F  F  J  J  .  .  .
    .  .  .  I  I  I  I  E  E  .  .  .  G  G  G  G  G  G  .  .  .  .  H  H  H  H  H  H  .  .  .  F  F  J  J  J  J  J  .  .
     .  I  I  I  I  I  I  .  .  .  .  .  .  G  G  K  K  K  K  L  L  L  L  L  H  H  H  .  .  .  .  J  J  J  J  J  J  J  .  .
    .  .  I  I  I  I  I  I  .  .  .  .  .  .  .  K  K  K  K  K  L  L  L  L  L  .  .  .  .  .  .  .  J  J  J  J  J  J  J  .
     .  I  I  I  I  I  I  .  .  .  .  .  .  .  K  K  K  K  K  L  L  L  L  L  L  .  .  .  .  .  .  .  J  J  J  J  J  J  .  .
    .  .  I  I  I  I  I  .  .  .  .  .  .  .  .  K  K  K  K  K  L  L  L  L  L  L  .  .  .  .  M  .  .  J  J  J  J  .  .  .
     .  N  N  N  N  .  .  O  O  O  O  .  P  P  P  P  K  K  K  .  L  L  L  Q  Q  Q  Q  .  M  M  M  M  M  .  R  R  R  R  .  .
    .  N  N  N  N  N  N  O  O  O  O  O  P  P  P  P  P  P  .  .  .  .  Q  Q  Q  Q  Q  Q  M  M  M  M  M  M  R  R  R  R  R  R
     N  N  N  N  N  N  O  O  O  O  O  O  P  P  P  P  P  P  .  .  .  Q  Q  Q  Q  Q  Q  M  M  M  M  M  M  R  R  R  R  R  R  .
    N  N  N  N  N  N  O  O  O  O  O  O  P  P  P  P  P  P  .  .  .  .  Q  Q  Q  Q  Q  Q  M  M  M  M  M  M  R  R  R  R  R  .
     .  N  N  N  N  .  .  O  O  O  O  .  P  P  P  P  S  S  S  T  T  T  T  T  Q  Q  .  .  M  M  M  M  M  .  R  R  R  R  .  .
    .  .  U  U  U  U  U  .  .  .  .  .  .  .  P  S  S  S  S  S  T  T  T  T  T  T  .  .  .  .  .  .  .  V  V  V  V  V  .  .
     .  U  U  U  U  U  U  .  .  .  .  .  .  .  S  S  S  S  S  T  T  T  T  T  T  .  .  .  .  .  .  .  V  V  V  V  V  V  .  .
    .  U  U  U  U  U  U  U  .  .  .  .  .  .  S  S  S  S  S  S  T  T  T  T  T  .  .  .  .  .  .  .  V  V  V  V  V  V  .  .
     .  U  U  U  U  U  U  .  .  .  .  .  W  W  W  S  S  S  S  .  T  T  T  X  X  X  X  .  .  .  .  .  V  V  V  V  V  V  .  .
    .  .  U  U  U  U  Y  Y  Y  Y  .  .  W  W  W  W  W  .  .  .  .  .  X  X  X  X  X  X  .  .  .  Z  Z  Z  V  V  V  V  .  .
     .  .  .  .  Y  Y  Y  Y  Y  Y  .  W  W  W  W  W  W  .  .  .  .  X  X  X  X  X  X  X  .  Z  Z  Z  Z  Z  Z  .  .  .  .  .
    .  .  .  .  Y  Y  Y  Y  Y  Y  Y  .  W  W  W  W  W  .  .  .  .  .  X  X  X  X  X  X  .  Z  Z  Z  Z  Z  Z  Z  .  .  .  .
     .  .  .  .  Y  Y  Y  Y  Y  Y  AA AA W  W  W  W  .  .  .  .  .  .  X  X  X  X  X  AB AB Z  Z  Z  Z  Z  Z  .  .  .  .  .
    .  .  .  .  .  Y  Y  Y  Y  Y  AA AA AA AA .  .  .  .  .  .  .  .  .  .  .  AB AB AB AB AB Z  Z  Z  Z  Z  .  .  .  .  .
     .  .  .  .  .  .  Y  Y  AA AA AA AA AA AA AC AC AC AC AC .  .  AD AD AD .  AB AB AB AB AB AB .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  AA AA AA AA AA AC AC AC AC AC AC AD AD AD AD AD AB AB AB AB AB AB .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  .  AA AA AA AA AA AC AC AC AC AC AC AC AD AD AD AD AD AB AB AB AB AB .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  AA AA AA .  AC AC AC AC AC AC AD AD AD AD AD AD .  AB AB AB .  .  .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  .  .  .  .  .  .  .  AC AC AC AC AC .  AD AD AD AD AD .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  AC AC AC .  .  .  AD .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
setup:
  E: {owner: Purple}
  AC: {owner: Purple}
  AB: {owner: Green}
  I: {owner: Green}
  P: {owner: Yellow}
  V: {owner: Yellow}
  W: {owner: Pink}
  M: {owner: Pink}
  T: {owner: Cyan}
  K: {owner: Cyan}
  L: {owner: Orange}
  S: {owner: Orange}
