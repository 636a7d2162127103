format: 1
background: {top: "#34373e", bottom: "#1d1f24"}
# The dice are turned, and not the map, so that it is seen as it was drawn.
camera: {tilt: 48, margin: 0.2, touch_height: 0, roam: true, stretch: 2.2}
lights:
  ambient: {colour: "#f2f5ff", strength: 0.42}
  key: {from: [-0.7, -0.3, 1], colour: "#fffaf0", strength: 0.72}
  fill: {from: [0.5, -1, 0.2], colour: "#e8eeff", strength: 0.14}
  rim: {strength: 0}
  softness: 0.05
players:
  Purple: "#9b4dff"
  Green: "#1fb84f"
  Yellow: "#ffd91f"
  Pink: "#ff63bd"
  Cyan: "#22d8e6"
  Orange: "#ff8517"
  Blue: "#2a6bff"
  Red: "#ee2632"

# Colours that are easily confused get shapes that are not: Purple and Blue, Green and Red or Orange.
emblems: {Purple: disc, Green: triangle, Yellow: diamond, Pink: star, Cyan: square, Orange: ring, Blue: cross, Red: bars}
meshes:
  die: {shape: box, size: [0.86, 0.86, 0.86], bevel: 0.06, faceted: true}
  lip: {shape: plate, outline: [[0.43, -0.3291], [0.43, 0.3291], [0.34, 0.381], [0.34, -0.381]]}
  spark: {shape: sphere, radius: 0.16, sides: 4, faceted: true}
  deck: {shape: box, size: [1, 0.62, 0.14]}
  rail: {shape: box, size: [1, 0.08, 0.2]}
materials:
  land: {colour: owner, shade: -0.33, shadow: false}
  lip: {finish: flat, colour: owner, shade: 0.14, shadow: false}
  cliff: {colour: owner, shade: -0.32, shadow: false}
  shallows: {finish: flat, colour: "#16181c", shadow: false}
  die: {finish: pips, colour: owner, shade: 0.5, outline: 0.035, outline_colour: "#101116"}
  spark: {finish: flat, colour: owner, shade: 0.55, shadow: false}
  timber: {colour: "#c79a62", shadow: false}
board:
  border:
    - {mesh: seam, material: seam, at: [0, 0, 0.012]}
    - {mesh: lip, material: lip, at: [0, 0, 0.006]}
  coast:
    - {mesh: cliff, material: cliff, at: [0.5, 0, 0], turn: [0, 90, 0], scale: [1.2, 1, 1]}
    - {mesh: hex, material: shallows, at: [0.36, 0, -0.6]}
  bridge:
    - {mesh: deck, material: timber, at: [0, 0, -0.2]}
    - {mesh: rail, material: timber, at: [0, 0.31, -0.21]}
    - {mesh: rail, material: timber, at: [0, -0.31, -0.21]}
stacks:
  dice:
    parts: [{mesh: die, material: die, at: [0, 0, -0.43]}]
    spacing: 0.89
    column: 4
    turn: 45
    beside: [0.66, -0.66, 0]
    tumble: true
    badge: true

particles:
  sparks: {parts: [{mesh: spark, material: spark}], count: 22, speed: 5.5, lift: 8, seconds: 0.65, gravity: [0, 0, -22]}
events:
  play attack: {seconds: 0.08}
  play end_turn: {sound: gather}
  roll: {seconds: 0.5, sound: rattle}
  captured: {seconds: 0.42, ease: linear, height: 2.6, leap: dice, landing: chime, particles: sparks, rumble: 60}
  repelled: {seconds: 0.38, ease: linear, height: 2.2, leap: dice, landing: thud, rumble: 30}
  change: {seconds: 0}
  set dice: {seconds: 0.2, ease: in, height: 3, stagger: 0.09, landing: stack}
cues: {interrupt: true, ghost: 0, haste: 3.4}
tips:
  attack: "{percent(odds(dice[source], dice[target]))}% to win"
hud:
  text: "#f5f6f8"
  panel: "#3b3f48"
  accent: "#ffd24a"
  items:
    - {show: turn}
    - {each: player, text: "{size(player)}", caption: "+{income(player)} dice", width: 92}
    - {button: speed, icon: fast, at: bottom_left, width: 84}
    - {button: skip, icon: skip, at: bottom_left}
    - {show: rolls, at: bottom}
    - {button: end_turn, label: END TURN, at: bottom_right, primary: true, width: 150, height: 64}
title_screen: {logo: art/logo.png, icon: art/icon.png, author: Playset}
ending:
  - {image: art/logo.png, text: "Every island, isthmus and citadel now flies your colour."}
  - The sea is full of other maps. Roll up a new one, or draw your own.
credits:
  - image: art/logo.png
    text: |-
      Rules, levels, art and sound by the Playset project.

      Set in Manrope, by the Manrope Project Authors. The Spanish is model-translated.
start_screen: {opponent: classic, pose: 0}
end_screen: {style: card, again: Play again, graph: size(player)}
coach:
  - say: Pick this territory of yours. It has more dice than a neighbour.
    at: first({t for t in mine if any(dice[t] > dice[n] for n in neighbours(t) - mine)})
    when: >
      newcomer and own_moves == 0 and not picked
      and any(any(dice[t] > dice[n] for n in neighbours(t) - mine) for t in mine)
  - say: Now pick whom to attack. Both sides roll, and the higher total wins.
    at: "{n for n in neighbours(picked) - mine if dice[n] < dice[picked]}"
    when: newcomer and own_moves == 0 and picked
  - say: Attack again, or end your turn. Your largest group of territories then earns {income(mine)} dice.
    when: newcomer and own_moves == 1 and not picked
achievements:
  conqueror: {about: Win a game., when: has_won}
  against_all: {about: Win against six or more., when: has_won and players >= 7}
  veteran: {about: Win ten games., when: games_won >= 10}
  campaigner: {about: Win twelve maps of the campaign., when: levels_won >= 12}
  emperor: {about: Win the whole campaign., when: levels_won >= 24}
  regular: {about: Play the daily challenge seven days running., when: daily_streak >= 7}
how_to_play:
  - text: Pick one of your territories that has two dice or more, then a neighbour to attack. Both sides roll all their dice.
    level: narrows
  - If your total is higher, all your dice but one move in. If not, you are left with one, and the defender loses nothing.
  - text: Attack as often as you like. Ending your turn earns one die for each territory in your largest connected group. A territory holds eight at most.
    level: narrows
    moves: 14
  - The top row shows each player's territories, and the dice that they will earn. Your own counts are white. Take the whole map to win.
  - Drag to move the map, and pinch or use the wheel to zoom.
sounds:
  rattle:
    seconds: 0.36
    reverb: 0.08
    volume: 0.6
    parts:
      - {instrument: wood, pan: -0.3, notes: "D6! F6? A5 . C6! E6? . G5 . B5 . . D6? . . C6?"}
      - {instrument: wood, pan: 0.3, notes: ". G6 B5! . E6 A5? . F6 . . C6? . ."}
      - {instrument: wood, volume: 0.5, notes: "C4! . D4 C4? . D4? ."}
  chime: {instrument: bell, notes: Eb5 G5 Bb5 Eb6!, seconds: 0.24, reverb: 0.2, volume: 0.45}
  thud: {instrument: thud, notes: D2, seconds: 0.14, volume: 0.65}
  gather: {instrument: wood, notes: "G5 A5? B5 D6?", seconds: 0.16, volume: 0.35}
  stack: {instrument: wood, notes: "B5! . E6?", seconds: 0.05, volume: 0.33}
  win: {instrument: vibraphone, notes: Eb4 G4 Bb4 D5 F5 Eb5+G5+Bb5! - -, seconds: 0.9, reverb: 0.3, volume: 0.7}
  loss: {instrument: vibraphone, notes: G4 F4 Eb4 C4+Eb4 - -, seconds: 1.1, reverb: 0.3, volume: 0.6}
music:
  tempo: 98
  swing: 0.3
  reverb: 0.24
  chords: >
    Eb2+G3+Bb3+D4+F4 | C2+G3+Bb3+D4+Eb4 | F2+Ab3+C4+Eb4+G4 | Bb1+Ab3+C4+D4+G4 |
    G2+F3+Bb3+D4+F4 | C2+E3+Bb3+Db4+G4 | F2+Ab3+C4+Eb4+G4 | Bb1+Ab3+C4+D4+G4 |
    Ab2+G3+Bb3+C4+Eb4 | Db2+F3+Ab3+B3+Eb4 | G2+F3+Bb3+D4+F4 | C2+E3+Bb3+D4+G4 |
    F2+Ab3+C4+Eb4+G4 | Bb1+Ab3+C4+D4+G4 | Eb2+G3+Bb3+C4+F4 | F2+Ab3+C4+Eb4+G4 Bb1+Ab3+B3+D4+G4
  parts:
    - instrument: electric_piano
      volume: 0.26
      pan: -0.3
      strum: 0.008
      notes: "* - - *? - - - . | . * - - . . *? - | * - - - - . . *? | . . * - . *? - ."
    - instrument: upright_bass
      volume: 0.7
      hold: 0.92
      notes: >
        Eb2 G2 Bb2 B2 | C3 G2 Eb2 E2 | F2 Ab2 C3 A2 | Bb2 F2 D2 F#2 |
        G2 Bb2 D3 Db3 | C3 G2 E2 C2 | F2 G2 Ab2 A2 | Bb2 D3 Bb2 A2 |
        Ab2 C3 Eb3 D3 | Db3 Ab2 F2 Ab2 | G2 D2 G2 B2 | C3 Bb2 G2 E2 |
        F2 C2 F2 A2 | Bb2 Ab2 F2 D2 | Eb2 G2 Bb2 G2 | F2 Ab2 Bb2 D2
    - instrument: vibraphone
      volume: 0.6
      pan: 0.3
      notes: >
        . . G4 Bb4 D5 - - C5 | - - - - . . G4 Bb4 | C5 - Eb5 G5 - - F5 Eb5 | D5 - - - - - . . |
        . . Bb4 D5 F5 - - D5 | E5 - - Db5 - - Bb4 G4 | Ab4 - C5 - Eb5 D5 C5 G4 | - - - - . . . . |
        . . Eb5 G5 Bb5 - - G5 | F5 - - Eb5 - - B4 - | Bb4 - D5 F5 - - D5 Bb4 | D5 - - - . . C5 D5 |
        Eb5 - - C5 Ab4 - G4 F4 | G4 - - Bb4 - - D5 F5 | Eb5 - - - - - . . | . . . . . . . .
    - {instrument: ride, volume: 0.1, pan: 0.35, notes: "x . x! x? x . x! x?"}
    - {instrument: brush, volume: 0.13, pan: -0.15, notes: "x? x x? x"}
