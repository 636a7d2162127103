# The instruments and plain sounds that every theme has, through the default theme.
format: 1
instruments:
  piano:
    - {harmonics: [1, 0.5, 0.24, 0.15, 0.08, 0.05, 0.025, 0.012], ratios: [1, 2.001, 3.004, 4.009, 5.017, 6.03, 7.05, 8.07],
       damping: 0.55, attack: 0.004, decay: 1.5, release: 0.3}
    - {harmonics: [0.5, 0.3, 0.12, 0.05], detune: 2.5, damping: 0.8, attack: 0.004, decay: 0.45, release: 0.3}
    - {noise: true, band: [120, 1100], decay: 0.014, level: 0.07}
  guitar:
    - {harmonics: [1, 0.72, 0.42, 0.2, 0.04, 0.12, 0.12, 0.07, 0.03, 0.01, 0.02, 0.02], damping: 0.75,
       attack: 0.002, decay: 1.0, release: 0.18}
    - {noise: true, band: [700, 3800], attack: 0.001, decay: 0.007, level: 0.1}
    - {hz: 104, decay: 0.05, level: 0.12}
  electric_piano:
    - {fm: [1, 1.2], attack: 0.004, decay: 1.3, release: 0.22, tremolo: [4.2, 0.14]}
    - {ratios: [7], decay: 0.06, level: 0.05}
  vibraphone:
    - {harmonics: [1, 0.2, 0.03], ratios: [1, 4, 10], damping: 0.9, decay: 1.4, release: 0.45, tremolo: [5, 0.3]}
  marimba:
    - {harmonics: [1, 0.4, 0.1], ratios: [1, 3.93, 9.3], damping: 1.3, attack: 0.0015, decay: 0.26, release: 0.6}
    - {noise: true, band: [500, 2500], attack: 0.001, decay: 0.005, level: 0.12}
  bell:
    - {harmonics: [1, 0.35, 0.16, 0.06], ratios: [1, 2, 3.01, 5.4], damping: 0.6, attack: 0.002, decay: 0.4, release: 0.9}
  upright_bass:
    - {harmonics: [1, 0.6, 0.28, 0.12, 0.05, 0.02], damping: 0.9, attack: 0.008, decay: 0.7, release: 0.07,
       glide: [-0.4, 0.03]}
  soft_bass:
    - {harmonics: [1, 0.35, 0.12, 0.04], damping: 0.5, attack: 0.012, decay: 0.7, sustain: 0.35, release: 0.12}
  pad:
    - {harmonics: &mellow [1, 0.45, 0.26, 0.13, 0.07, 0.03], detune: -5, attack: 0.7, decay: 3, sustain: 0.7, release: 1.1}
    - {harmonics: *mellow, detune: 5, level: 0.55, attack: 1, decay: 3, sustain: 0.7, release: 1.1}
  pluck:
    - {harmonics: [1, 0.1, 0.3, 0.05, 0.12, 0.02, 0.05], damping: 0.9, decay: 0.38, release: 0.35}
  kick:
    - {hz: 52, glide: [16, 0.03], harmonics: [1, 0.15], attack: 0.002, decay: 0.11, release: 0.3}
  brush:
    - {noise: true, band: [1400, 7000], attack: 0.012, decay: 0.07, release: 0.2}
  hat:
    - {noise: true, band: [6500, 13000], attack: 0.001, decay: 0.022, release: 0.1}
  ride:
    - {noise: true, band: [5000, 11000], attack: 0.001, decay: 0.2, release: 0.5, level: 0.7}
    - {hz: 3150, harmonics: [1, 0.8, 0.6, 0.4], ratios: [1, 1.34, 1.71, 2.33], decay: 0.22, release: 0.5, level: 0.1}
  wood:
    - {harmonics: [1, 0.6, 0.35, 0.2], ratios: [1, 1.63, 2.71, 4.1], damping: 0.5, attack: 0.0004, decay: 0.018}
    - {noise: true, band: [900, 6000], attack: 0.0003, decay: 0.005, level: 0.7}
  plastic:
    - {harmonics: [1, 0.7, 0.4], ratios: [1, 1.9, 3.2], attack: 0.0003, decay: 0.007}
    - {noise: true, band: [2200, 9000], attack: 0.0003, decay: 0.004, level: 0.8}
    - {hz: 260, attack: 0.001, decay: 0.018, level: 0.5}
  pop:
    - {glide: [-14, 0.018], attack: 0.003, decay: 0.03}
  thud:
    - {harmonics: [1, 0.55, 0.3, 0.14], ratios: [1, 1.9, 2.9, 4.3], damping: 0.5, glide: [10, 0.025],
       attack: 0.0015, decay: 0.085, release: 0.35}
    - {noise: true, band: [60, 520], attack: 0.001, decay: 0.04, level: 0.55, release: 0.3}
    # Small speakers play none of the depths, so this carries it there.
    - {harmonics: [0.55, 0.4, 0.25], ratios: [3.4, 5.1, 7.7], glide: [5, 0.02], attack: 0.001, decay: 0.04}
  swish:
    - {noise: true, band: [500, 2200], attack: 0.07, decay: 0.06, release: 0.15}
    - {noise: true, band: [2200, 6500], attack: 0.12, decay: 0.07, release: 0.12, level: 0.7}
  shuffle:
    - {noise: true, band: [140, 900], attack: 0.025, decay: 0.05}
  drone:
    - {harmonics: [1, 0.5, 0.4, 0.25, 0.2, 0.12, 0.08], glide: [34, 0.45], attack: 0.01, decay: 0.9, release: 0.3,
       tremolo: [13, 0.3]}
sounds:
  button: {instrument: wood, notes: E6, seconds: 0.03, volume: 0.2}
  select: {instrument: pop, notes: E5, seconds: 0.08, volume: 0.4}
  place: {instrument: wood, notes: G5, seconds: 0.06, volume: 0.6}
  swish: {instrument: swish, notes: x, seconds: 0.16, volume: 0.25}
  thud: {instrument: thud, notes: C2, seconds: 0.15, volume: 0.7}
  card: {instrument: swish, notes: x, seconds: 0.07, volume: 0.22}
  riffle: {instrument: shuffle, notes: "x? x? x x? x x x? x x x?", seconds: 0.4, volume: 0.3}
  rattle: {instrument: wood, notes: "D6! A5 F6? C6! . G5 E6? . B5 . D6? .", seconds: 0.3, volume: 0.5}
  win: {instrument: bell, notes: C5 E5 G5 C6!, seconds: 0.4, reverb: 0.25, volume: 0.6}
  draw: {instrument: shuffle, notes: "x x? x x?", seconds: 0.42, volume: 0.45}
  loss: {instrument: marimba, notes: G4 Eb4 C4 -, seconds: 0.6, reverb: 0.2, volume: 0.55}
music:
