import {
  bandPass,
  highPass,
  hz,
  lowPass,
  noise,
  phrase,
  tone,
  type Note,
  type SoundBank,
  type Track,
  type Voice,
} from '../../core/audio/index.js';

const BEAT = 60 / 68;
const BAR = 4 * BEAT;

const PAD: Voice = {
  wave: 'saw',
  gain: 0.15,
  attack: 1.3,
  release: 1.9,
  filter: lowPass([420, 880]),
};
const BASS: Voice = {
  wave: 'triangle',
  gain: 0.42,
  attack: 0.03,
  decay: 2,
  release: 0.4,
  filter: lowPass(300),
};
const PULSE: Voice = { wave: 'triangle', gain: 0.13, attack: 0.008, decay: 0.16, release: 0.2 };
const BELL: Voice = {
  wave: 'sine',
  gain: 0.26,
  attack: 0.01,
  decay: 0.9,
  release: 1.2,
  fm: { ratio: 2, depth: 1.1, decay: 0.35 },
};

/** Eight slow bars in D minor: a question over the first four, and its answer. */
function music(): Track {
  const pads = phrase(
    'F3+A3+C4+E4 | F3+A3+Bb3+D4 | F3+A3+C4+G4 | E3+G3+C4+D4 | F3+A3+C4+E4 | F3+Bb3+D4+A4 | F3+A3+D4+E4 | E3+G3+A3+C4',
    BAR,
    PAD,
  );
  const bass = phrase(
    'D2 - - D2 | Bb1 - - Bb2 | F2 - - F2 | C2 - - C3 | D2 - - D2 | G2 - - G2 | Bb1 - - Bb2 | A1 - - A2',
    BEAT,
    BASS,
  );
  const pulse = phrase(
    `D4 A4 . E4 A4 . F4 A4 | D4 A4 . F4 A4 . D4 F4 | C4 A4 . F4 A4 . G4 A4 | C4 G4 . E4 G4 . D4 G4
     D4 A4 . E4 A4 . F4 A4 | D4 Bb4 . F4 A4 . G4 D4 | D4 A4 . E4 A4 . F4 D4 | C4 G4 . E4 A4 . E4 C4`,
    BEAT / 2,
    PULSE,
  );
  const melody = phrase(
    `. . A5 - - - E5 F5 | D5 - - - . . . . | . . C5 - F5 - G5 A5 | G5 - - - E5 - . .
     . . A5 - - - C6 A5 | F5 - - - G5 - D5 - | . . F5 - E5 - D5 - | E5 - - - . . . .`,
    BEAT / 2,
    BELL,
  );
  const echo = melody.map((note) => ({ ...note, at: (note.at ?? 0) + BEAT * 0.75, gain: 0.08 }));
  return {
    notes: [...pads, ...bass, ...pulse, ...melody, ...echo],
    loopSeconds: 8 * BAR,
    reverb: 0.5,
    peak: 0.22,
  };
}

const GLASS: Voice = {
  wave: 'sine',
  decay: 0.22,
  release: 0.5,
  fm: { ratio: 3, depth: 1.4, decay: 0.1 },
};

function knock(pitch: number, gain = 1): Note {
  return tone('sine', [pitch, pitch / 2], 0.1, { decay: 0.035, attack: 0.001, gain });
}

export const sounds = {
  music,
  click: () => ({ peak: 0.28, notes: [tone('sine', [1100, 760], 0.04, { decay: 0.014 })] }),
  // A loop, which the ball's speed makes louder and higher.
  whoosh: () => ({
    peak: 0.42,
    loopSeconds: 1,
    notes: [0, 0.5].flatMap((at): Note[] => [
      noise(0.5, bandPass(900, 1.1), { at, attack: 0.12, release: 0.3 }),
      noise(0.5, lowPass(180, 1.6), { at, attack: 0.12, release: 0.3, gain: 1.6 }),
    ]),
  }),
  clack: () => ({
    peak: 0.6,
    notes: [
      knock(210),
      noise(0.04, bandPass(2900, 1.6), { attack: 0, decay: 0.007, gain: 1.3 }),
      tone('sine', 1240, 0.06, { attack: 0, decay: 0.014, gain: 0.55 }),
    ],
  }),
  bump: () => ({ peak: 0.32, notes: [knock(150)] }),
  spring: () => ({
    peak: 0.45,
    notes: [
      knock(180, 0.6),
      tone('triangle', [230, 520], 0.26, { decay: 0.1, vibrato: { rate: 30, depth: 0.14 } }),
    ],
  }),
  portal: () => ({
    peak: 0.42,
    reverb: 0.4,
    notes: [
      tone('sine', [320, 1500], 0.14, { attack: 0.02, gain: 0.6, fm: { ratio: 1.5, depth: 1.2 } }),
      ...phrase('A5 E6', 0.06, GLASS, 0.07),
    ],
  }),
  switch: () => ({
    peak: 0.45,
    reverb: 0.3,
    notes: [knock(420), ...phrase('D5 A5 D6', 0.07, { ...GLASS, gain: 0.5 }, 0.04)],
  }),
  zap: () => ({
    peak: 0.5,
    reverb: 0.25,
    notes: [
      tone('saw', [1300, 70], 0.34, { decay: 0.18, vibrato: { rate: 55, depth: 0.2 } }),
      noise(0.3, highPass([3800, 700]), { decay: 0.08 }),
    ],
  }),
  chime: () => ({
    peak: 0.52,
    reverb: 0.6,
    notes: [
      ...phrase('F5 A5 C6 E6 G6+C6 - - -', 0.075, GLASS),
      tone('triangle', hz('F3'), 0.6, { attack: 0.03, decay: 0.4, release: 0.3, gain: 0.7 }),
    ],
  }),
  hint: () => ({ peak: 0.34, reverb: 0.4, notes: phrase('E6 A6', 0.09, GLASS) }),
  rewind: () => ({
    peak: 0.3,
    notes: [tone('triangle', [700, 330], 0.11, { attack: 0.02, decay: 0.08 })],
  }),
} satisfies SoundBank;

export type SoundName = keyof typeof sounds;
