import {
  bandPass,
  lowPass,
  noise,
  phrase,
  tone,
  type Note,
  type SoundBank,
  type Track,
  type Voice,
} from '../../core/audio/index.js';

const BEAT = 60 / 76;
const BAR = 3 * BEAT;
const BARS = 12;

const MUSIC_BOX: Voice = {
  wave: 'sine',
  gain: 0.3,
  decay: 0.55,
  release: 0.8,
  fm: { ratio: 4, depth: 0.7, decay: 0.08 },
};
const FELT_PIANO: Voice = { wave: 'triangle', gain: 0.16, attack: 0.015, decay: 0.7, release: 0.5 };
const LOW_STRING: Voice = { wave: 'sine', gain: 0.3, attack: 0.04, decay: 1.5, release: 0.5 };

/** The air of a quiet room, under a slow music-box waltz in A minor that never quite resolves. */
function music(): Track {
  const air = [0, 1, 2].map((third): Note =>
    noise((BARS * BAR) / 3, lowPass(170), {
      at: (third * BARS * BAR) / 3,
      attack: 1,
      release: 2,
      gain: 0.3,
    }),
  );
  const bass = phrase('A2 A2 F2 E2 | A2 D3 B2 E2 | F2 C3 D3 E2', BAR, LOW_STRING);
  const chords = phrase(
    `. E3+C4 E3+C4 | . E3+B3 E3+C4 | . A3+C4 A3+E4 | . G#3+B3 G#3+D4
     . E3+C4 E3+C4 | . F3+A3 A3+D4 | . F3+A3 A3+D4 | . G#3+B3 .
     . A3+C4 A3+C4 | . G3+E4 G3+E4 | . F3+A3 A3+B3 | . G#3+B3 .`,
    BEAT,
    FELT_PIANO,
  );
  const melody = phrase(
    `E5 - - - A5 B5 | C6 - B5 - A5 - | E5 - - - F5 A5 | G#5 - - - . .
     E5 - - - A5 B5 | D6 - C6 - A5 - | F5 - - - D5 F5 | E5 - - - . .
     . . A5 - C6 - | G5 - - - E5 - | F5 - E5 - D5 - | B4 - - - . .`,
    BEAT / 2,
    MUSIC_BOX,
  );
  const notes = [...air, ...bass, ...chords, ...melody];
  return { notes, loopSeconds: BARS * BAR, reverb: 0.5, peak: 0.17 };
}

/** Wood, struck. */
function thud(at: number, pitch: number, gain = 1): Note {
  return tone('sine', [pitch, pitch * 0.6], 0.14, { at, decay: 0.035, gain });
}

/** A short, dry sound round one frequency: a latch, a tick, a heel. */
function snap(at: number, frequency: number, gain = 1): Note {
  const filter = bandPass(frequency, 4);
  return noise(0.05, filter, { at, attack: 0.001, decay: 0.011, gain });
}

function rustle(at: number, from: number, to: number, seconds: number): Note {
  const filter = bandPass([from, to]);
  return noise(seconds, filter, { at, attack: seconds / 2, release: 0.07 });
}

function creak(at: number, seconds: number): Note {
  return tone('saw', [70, 125], seconds, {
    at,
    attack: 0.1,
    release: 0.12,
    gain: 0.3,
    vibrato: { rate: 9, depth: 0.08 },
    filter: bandPass([800, 1200], 5),
  });
}

const latch = [snap(0, 2600, 2), snap(0.09, 1700, 3), thud(0.09, 190, 0.7)];

export const sounds = {
  music,
  click: () => ({ peak: 0.22, notes: [thud(0, 520), snap(0, 2000)] }),
  step: () => ({ peak: 0.24, notes: [thud(0, 120), snap(0.004, 850, 1.6)] }),
  paper: () => ({ peak: 0.3, notes: [rustle(0, 2200, 5200, 0.07), rustle(0.1, 4600, 2400, 0.11)] }),
  jump: () => ({ peak: 0.2, notes: [thud(0, 150), rustle(0, 500, 1500, 0.14)] }),
  clock: () => ({
    peak: 0.2,
    loopSeconds: 2,
    reverb: 0.2,
    notes: [snap(0.1, 2700), snap(1.1, 1900)],
  }),
  keypad: () => ({
    peak: 0.28,
    notes: [snap(0, 3000), tone('triangle', 660, 0.08, { decay: 0.04 })],
  }),
  wrong: () => ({
    peak: 0.4,
    notes: phrase('Eb3+A3 D3+G#3 -', 0.13, { ...FELT_PIANO, decay: 0.16, release: 0.1 }),
  }),
  right: () => ({ peak: 0.48, reverb: 0.5, notes: phrase('E5 A5 C#6 E6+A5 -', 0.085, MUSIC_BOX) }),
  locked: () => ({
    peak: 0.48,
    notes: [0, 0.11, 0.27].flatMap((at) => [snap(at, 1500 + at * 1800, 3), thud(at, 130)]),
  }),
  unlock: () => ({
    peak: 0.54,
    reverb: 0.45,
    notes: [...latch, creak(0.2, 0.3), ...phrase('A5 C#6 E6 G#6 A6 -', 0.08, MUSIC_BOX, 0.35)],
  }),
  door: () => ({ peak: 0.4, reverb: 0.25, notes: [...latch, creak(0.1, 0.3), thud(0.5, 95)] }),
  drawer: () => ({
    peak: 0.36,
    notes: [snap(0, 1300, 2), rustle(0.05, 260, 620, 0.6), thud(0.78, 140), snap(0.78, 900, 2)],
  }),
  hinge: () => ({
    peak: 0.4,
    reverb: 0.25,
    notes: [...latch, creak(0.25, 0.6), thud(0.95, 120, 0.6)],
  }),
  safe: () => ({
    peak: 0.44,
    reverb: 0.3,
    notes: [
      ...[0, 0.06, 0.12, 0.2, 0.3].map((at) => snap(at, 3200 - at * 2000, 2)),
      thud(0.42, 80),
      snap(0.42, 1100, 3),
      rustle(0.5, 180, 340, 0.7),
    ],
  }),
  timeUp: () => ({
    peak: 0.44,
    reverb: 0.5,
    notes: phrase('A3+E4 F3+C4 A2+A3 -', 0.4, FELT_PIANO),
  }),
  hint: () => ({ peak: 0.32, reverb: 0.5, notes: phrase('B5 E6 -', 0.11, MUSIC_BOX) }),
  // The waltz's opening, at last in the major.
  escape: () => ({
    peak: 0.58,
    reverb: 0.6,
    notes: [
      ...latch,
      creak(0.15, 0.6),
      ...phrase('E5 - A5 B5 C#6 - E6 - A6+E6+C#6 - - -', 0.13, MUSIC_BOX, 0.4),
      ...phrase('D3+A3+F#4 E3+B3+G#4 A2+E3+C#4+A4 - -', 0.52, FELT_PIANO, 0.4),
    ],
  }),
} satisfies SoundBank;

export type SoundName = keyof typeof sounds;
