import {
  bandPass,
  lowPass,
  noise,
  phrase,
  swung,
  tone,
  type Note,
  type SoundBank,
  type Track,
  type Voice,
} from '../../core/audio/index.js';
import { Random, range } from '../../core/model/index.js';

const BEAT = 60 / 76;
const BAR = 4 * BEAT;
/** Every other quaver comes this much of a beat late. */
const SWING = 0.09;

const GUITAR: Voice = {
  wave: 'pluck',
  gain: 0.75,
  decay: 1.3,
  release: 0.9,
  filter: lowPass(1500),
};
const BASS: Voice = {
  wave: 'sine',
  gain: 0.3,
  attack: 0.015,
  decay: 0.9,
  release: 0.25,
  fm: { ratio: 1, depth: 0.9, decay: 0.2 },
};
const PIANO: Voice = {
  wave: 'sine',
  gain: 0.2,
  attack: 0.008,
  decay: 0.8,
  release: 0.6,
  fm: { ratio: 1, depth: 1.3, decay: 0.3 },
  vibrato: { rate: 0.7, depth: 0.002 },
};

/** Eight bars of fingerpicked guitar in G, with a soft piano over it and a brush behind. */
function music(): Track {
  const guitar = phrase(
    `G2 D3 B3+F#4 D3 . B3 D4 F#4 | E2 B2 G3+D4 B2 . G3 B3 F#4 | A2 E3 C4+G4 E3 . C4 E4 B3 | D3 A3 C4+F#4 A3 . E4 C4 A3
     B2 F#3 A3+D4 F#3 . A3 D4 F#4 | C3 G3 B3+E4 G3 . B3 E4 G4 | C3 G3 A3+Eb4 G3 . A3 Eb4 G4 | D3 A3 C4+G4 A3 D3 C4+F#4 . A3`,
    BEAT / 2,
    GUITAR,
  );
  const bass = phrase('G2 - | E2 - | A2 - | D2 - | B1 - | C2 - | C2 - | D2 D2', BAR / 2, BASS);
  const piano = phrase(
    `. . . D5 B4 - A4 B4 | G4 - - - . . . . | . . . E5 C5 - B4 C5 | A4 - - - . . F#4 A4
     D5 - - F#5 E5 - D5 - | B4 - - - G4 - E5 - | Eb5 - - - D5 - C5 - | A4 - - - . . . .`,
    BEAT / 2,
    PIANO,
  );
  const brush = range(16).map((index): Note =>
    noise(0.2, bandPass(3200), {
      at: (2 * index + 1) * BEAT,
      attack: 0.015,
      decay: 0.06,
      gain: 0.07,
    }),
  );
  return {
    notes: [...swung([...guitar, ...piano], BEAT, SWING), ...bass, ...brush],
    loopSeconds: 8 * BAR,
    reverb: 0.3,
    peak: 0.24,
  };
}

function scratch(at: number, seconds: number, from: number, to: number, gain = 1): Note {
  return noise(seconds, bandPass([from, to], 2.5), {
    at,
    attack: seconds / 3,
    release: 0.04,
    gain,
  });
}

function crumple(): Track {
  const random = new Random('crumple');
  const crackles = range(110).map((): Note => {
    const filter = bandPass(random.between(1200, 7000), 1.6);
    return noise(0.04, filter, {
      at: random.between(0, 0.85),
      attack: 0,
      decay: random.between(0.002, 0.012),
      gain: random.next() ** 2,
    });
  });
  return {
    peak: 0.55,
    notes: [...crackles, scratch(0, 0.8, 2600, 1500, 0.12), scratch(0.9, 0.25, 900, 400, 0.25)],
  };
}

const CHIME: Voice = {
  wave: 'sine',
  decay: 0.3,
  release: 0.6,
  gain: 0.6,
  fm: { ratio: 4, depth: 0.7, decay: 0.08 },
};

export const sounds = {
  music,
  crumple,
  click: () => ({ peak: 0.34, notes: [tone('sine', [380, 820], 0.05, { decay: 0.025 })] }),
  // A loop, which the pen's speed makes louder and higher.
  squeak: () => ({
    peak: 0.26,
    loopSeconds: 1,
    notes: [0, 0.5].flatMap((at): Note[] => [
      noise(0.5, bandPass(2300, 1.8), { at, attack: 0.1, release: 0.25 }),
      tone('triangle', [1480 + at * 160, 1560], 0.5, {
        at,
        attack: 0.2,
        release: 0.25,
        gain: 0.07,
        vibrato: { rate: 17, depth: 0.025 },
      }),
    ]),
  }),
  pin: () => ({
    peak: 0.55,
    notes: [
      tone('sine', [190, 85], 0.1, { attack: 0.001, decay: 0.035 }),
      noise(0.05, bandPass(950, 1.2), { attack: 0, decay: 0.012, gain: 0.9 }),
    ],
  }),
  unpin: () => ({ peak: 0.36, notes: [tone('triangle', [260, 620], 0.07, { decay: 0.03 })] }),
  swish: () => ({ peak: 0.3, notes: [scratch(0, 0.22, 1100, 3400)] }),
  peek: () => ({ peak: 0.32, reverb: 0.3, notes: phrase('B5 E6', 0.07, CHIME) }),
  // The two strokes of a tick being written, and then the chime.
  success: () => ({
    peak: 0.52,
    reverb: 0.4,
    notes: [
      scratch(0, 0.08, 2400, 1700, 1.4),
      scratch(0.14, 0.16, 1800, 3600, 1.4),
      ...phrase('G5 B5 D6 G6+D6 - -', 0.09, CHIME, 0.3),
    ],
  }),
  miss: () => ({ peak: 0.36, reverb: 0.2, notes: phrase('E4 - C4 - -', 0.11, PIANO) }),
} satisfies SoundBank;

export type SoundName = keyof typeof sounds;
