format: 1
game: dice-wars
name: Lakeland
params: {players: 3}
opponents: [easy, classic]
board:
  regions: |
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  A  A  A  .  .  B  B  .  .  .  .  .  .
     .  .  .  .  .  C  C  C  C  D  D  D  D  .  E  E  E  .  F  F  F  F  A  A  A  A  .  B  B  B  B  .  .  .  .  .
    .  .  .  .  .  C  C  C  C  C  D  D  D  D  E  E  E  E  F  F  F  F  F  A  A  A  A  B  B  B  B  B  .  .  .  .
     .  .  .  .  C  C  C  C  C  D  D  D  D  D  E  E  E  E  F  F  F  F  A  A  A  A  B  B  B  B  B  .  .  .  .  .
    .  .  .  .  .  C  C  C  C  D  D  D  D  D  E  E  E  E  E  F  F  F  F  A  A  A  .  B  B  B  B  B  .  .  .  .
     .  .  .  .  G  G  C  C  .  D  D  D  H  H  E  E  E  I  I  F  F  J  J  A  A  .  .  B  B  B  K  K  .  .  .  .
    .  .  .  G  G  G  G  .  .  .  .  H  H  H  H  H  I  I  I  I  I  J  J  J  J  .  .  .  .  K  K  K  K  K  .  .
     .  .  .  G  G  G  G  .  .  .  .  H  H  H  H  H  I  I  I  I  J  J  J  J  .  .  .  .  K  K  K  K  K  .  .  .
    .  .  .  .  G  G  G  G  .  .  .  H  H  H  H  H  I  I  I  I  J  J  J  J  J  .  .  .  .  K  K  K  K  K  .  .
     .  .  .  .  G  G  G  L  .  .  .  H  H  H  H  I  I  I  I  I  J  J  J  M  M  .  .  .  K  K  K  K  K  N  N  .
    .  O  O  O  O  L  L  L  L  .  P  P  P  H  H  .  .  I  I  .  .  J  M  M  M  M  M  .  Q  Q  Q  K  N  N  N  N
     O  O  O  O  L  L  L  L  L  P  P  P  P  .  .  .  .  .  .  .  .  M  M  M  M  M  M  Q  Q  Q  Q  N  N  N  N  N
    O  O  O  O  O  L  L  L  L  P  P  P  P  P  .  .  .  .  .  .  .  .  M  M  M  M  M  Q  Q  Q  Q  Q  N  N  N  N
     O  O  O  O  .  L  L  L  .  P  P  P  P  .  .  .  .  .  .  .  .  .  M  M  M  M  .  Q  Q  Q  Q  N  N  N  N  .
    .  O  O  O  R  R  R  .  .  .  P  P  S  S  S  .  T  T  T  T  .  U  U  U  M  .  .  .  Q  Q  V  V  V  N  N  .
     .  .  .  R  R  R  R  .  .  .  .  S  S  S  S  T  T  T  T  T  U  U  U  U  .  .  .  .  .  V  V  V  V  .  .  .
    .  .  .  R  R  R  R  R  .  .  .  S  S  S  S  S  T  T  T  T  U  U  U  U  U  .  .  .  .  V  V  V  V  V  .  .
     .  .  R  R  R  R  R  .  .  .  .  S  S  S  S  S  T  T  T  T  U  U  U  U  U  .  .  .  .  V  V  V  V  .  .  .
    .  .  .  R  R  R  R  W  .  .  .  .  S  S  S  S  X  .  .  Y  Y  U  U  U  U  .  .  .  Z  .  V  V  V  .  .  .
     .  .  .  .  W  W  W  W  W  AA AA AA S  S  X  X  X  X  Y  Y  Y  Y  U  AB AB AB Z  Z  Z  Z  .  .  .  .  .  .
    .  .  .  .  .  W  W  W  W  AA AA AA AA X  X  X  X  X  Y  Y  Y  Y  Y  AB AB AB AB Z  Z  Z  Z  .  .  .  .  .
     .  .  .  .  W  W  W  W  W  AA AA AA AA X  X  X  X  X  Y  Y  Y  Y  AB AB AB AB Z  Z  Z  Z  Z  .  .  .  .  .
    .  .  .  .  .  W  W  W  W  AA AA AA AA .  X  X  X  X  Y  Y  Y  Y  .  AB AB AB AB Z  Z  Z  Z  .  .  .  .  .
     .  .  .  .  .  .  W  W  .  .  AA AA .  .  .  X  X  .  .  Y  Y  .  .  AB AB AB .  Z  Z  Z  .  .  .  .  .  .
setup:
  A: {owner: Yellow, dice: 5}
  B: {owner: Yellow, dice: 3}
  C: {owner: Green, dice: 2}
  D: {owner: Yellow, dice: 3}
  E: {owner: Green, dice: 2}
  F: {owner: Purple, dice: 5}
  G: {owner: Green, dice: 3}
  H: {owner: Purple, dice: 3}
  I: {owner: Purple, dice: 3}
  J: {owner: Yellow, dice: 3}
  K: {owner: Yellow, dice: 3}
  L: {owner: Green, dice: 3}
  M: {owner: Green, dice: 3}
  N: {owner: Purple, dice: 4}
  O: {owner: Purple, dice: 2}
  P: {owner: Purple, dice: 3}
  Q: {owner: Yellow, dice: 3}
  R: {owner: Yellow, dice: 5}
  S: {owner: Green, dice: 3}
  T: {owner: Purple, dice: 3}
  U: {owner: Purple, dice: 3}
  V: {owner: Green, dice: 5}
  W: {owner: Purple, dice: 3}
  X: {owner: Green, dice: 4}
  Y: {owner: Yellow, dice: 4}
  Z: {owner: Purple, dice: 3}
  AA: {owner: Green, dice: 4}
  AB: {owner: Yellow, dice: 3}
