format: 1
background: {top: "#1f7a50", bottom: "#0d4029"}
camera: {tilt: 0, margin: 0.04}
cards: {back: "#a82834"}
cues: {interrupt: true, target: [], pressed: []}
events:
  card moved: {seconds: 0.18, ease: out, stagger: 0.04, sound: card}
  win: {sound: win, say: [{text: All home!, banner: true}]}
hud:
  text: "#f3f7ee"
  panel: "#17573a"
  accent: "#ffd45e"
  items:
    - {text: "{score} / 52", caption: home, meter: score / 52, width: 120}
    - {text: "{moves}", caption: moves, at: top_right}
    - {button: undo, label: Undo, icon: undo, at: bottom, width: 120}
    - {button: restart, label: New deal, icon: shuffle, at: bottom}
    - {button: give_up, label: Give up, icon: flag, at: bottom, when: can(give_up)}
start_screen: {pose: 14}
end_screen: {win: You Win!, loss: Not This Time, again: New deal}
coach:
  - {say: "Tap or drag a card onto one higher, of the other colour. Tap the stock for more.", when: newcomer and moves == 0}
achievements:
  home: {about: Bring every card home., when: has_won}
  one_pass: {about: Win without turning the stock over., when: has_won and passes == 0}
how_to_play:
  - Build the four piles at the top, each in one suit, from the ace up to the king.
  - Below, a card goes on the next higher of the other colour, and takes those on it along. Only a king fills an empty place.
  - Tap the stock to turn a card. When it is empty, tap it to go through it again.

music:
  tempo: 76
  swing: 0.18
  reverb: 0.3
  chords: >
    F2+A3+C4+E4 | D2+A3+C4+F4 | G2+Bb3+D4+F4 | C2+Bb3+E4+G4 | A1+G3+C4+E4 | D2+F#3+C4+E4 |
    G2+Bb3+D4+F4 | Bb1+G3+Db4+F4 | A1+A3+C4+F4 | Ab1+Ab3+B3+F4 | G1+Bb3+D4+F4 | C2+Bb3+D4+E4
  parts:
    - {instrument: upright_bass, volume: 0.45, octave: 1, notes: "1 - - . 1? - . ."}
    - {instrument: electric_piano, volume: 0.35, pan: -0.3, notes: ". . * - . *? - ."}
    - instrument: vibraphone
      volume: 0.6
      pan: 0.25
      notes: >
        C5 - A4 C5 E5 - - . | F5 - E5 D5 A4 - - . | Bb4 - D5 - F5 - A5 - | G5 - - - E5 - . . |
        E5 - G5 E5 C5 - - . | A4 - C5 D5 F#5 - E5 - | D5 - - F5 Bb4 - - . | Db5 - F5 - G5 - . . |
        A5 - - F5 C5 - - . | B4 - D5 - F5 - Ab5 - | G5 - F5 D5 Bb4 - A4 - | G4 - - - - - . .
    - {instrument: brush, volume: 0.04, pan: 0.4, notes: "x? . x x? x? . x x?"}
