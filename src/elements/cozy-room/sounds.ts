import {
  bandPass,
  highPass,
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

const BEAT = 60 / 74;
const BAR = 4 * BEAT;
const EIGHTH = BEAT / 2;
const BARS = 8;

/** An electric piano on a worn tape. */
const KEYS: Voice = {
  wave: 'sine',
  gain: 0.17,
  attack: 0.012,
  decay: 1.3,
  release: 0.25,
  fm: { ratio: 1, depth: 1.2, decay: 0.4 },
  vibrato: { rate: 0.9, depth: 0.003 },
};
const BASS: Voice = {
  wave: 'triangle',
  gain: 0.5,
  attack: 0.015,
  decay: 0.9,
  release: 0.1,
  filter: lowPass(320),
};
const GUITAR: Voice = {
  wave: 'pluck',
  gain: 0.62,
  release: 0.35,
  filter: lowPass(1700),
};
const MALLET: Voice = {
  wave: 'sine',
  decay: 0.2,
  release: 0.4,
  fm: { ratio: 4, depth: 0.9, decay: 0.05 },
};

const KICK: Note = tone('sine', [115, 44], 0.16, { decay: 0.08, gain: 0.75 });
const SNARE: Note = noise(0.14, bandPass(1600), { decay: 0.045, gain: 0.42 });
const HAT: Note = noise(0.04, highPass(6000), { decay: 0.014, gain: 0.1 });

/** An `x` is a hit on that eighth. The pattern repeats to the end. */
function drum(pattern: string, hit: Note): Note[] {
  return range(BARS * 8)
    .filter((step) => pattern[step % pattern.length] === 'x')
    .map((step) => ({ ...hit, at: step * EIGHTH }));
}

/** Eight bars of lo-fi hip hop in F: down the scale from B flat, and a turnaround home. */
function music(): Track {
  const chords = [
    'A3+C4+D4+F4',
    'G3+C4+E4+A4',
    'F3+A3+Bb3+D4',
    'E3+G3+A3+C4',
    'A3+C4+D4+F4',
    'G3+C4+Eb4+F#4',
    'F3+A3+Bb3+D4',
    'E3+A3+Bb3+D4',
  ];
  const keys = phrase(
    chords.map((chord) => `${chord} - - - - ${chord} - .`).join(' '),
    EIGHTH,
    KEYS,
  );
  const bass = phrase(
    `Bb1 - - . . F2 Bb1 - | A1 - - . . E2 A1 - | G1 - - . . D2 G2 - | F2 - - . . C2 A1 -
     Bb1 - - . . F2 Bb1 - | D2 - - . . A1 D2 - | G1 - - . . D2 G2 - | C2 - - . . G2 C2 -`,
    EIGHTH,
    BASS,
  );
  const melody = phrase(
    `. . F5 D5 - C5 D5 - | E5 - - C5 - . . . | . . D5 Bb4 - A4 Bb4 D5 | C5 - - - . . A4 C5
     D5 - F5 A5 - G5 F5 - | F#5 - - D5 - C5 . . | . Bb4 D5 F5 - D5 A5 - | G5 - - E5 - - . .`,
    EIGHTH,
    GUITAR,
  );
  const drums = [
    ...drum('x....x..x..x.x..', KICK),
    ...drum('..x...x.', SNARE),
    ...drum('xxxxxxx.', HAT),
  ];
  const random = new Random('vinyl');
  const crackle = range(60).map((): Note => ({
    ...HAT,
    at: random.between(0.1, BARS * BAR - 0.1),
    decay: 0.002,
    gain: 0.08,
  }));
  // Off-beats come late, which is most of what makes it lazy.
  const notes = [...swung([...keys, ...bass, ...melody, ...drums], 2 * EIGHTH, 0.1), ...crackle];
  return { notes, loopSeconds: BARS * BAR, reverb: 0.22, peak: 0.24 };
}

/** The pitch rises and falls while the mouth opens from "ee" to "ow". */
function meow(pitch: number, seconds: number): Track {
  const voice: Voice = { wave: 'saw', vibrato: { rate: 7, depth: 0.012 } };
  const rise = seconds * 0.3;
  return {
    peak: 0.34,
    reverb: 0.1,
    notes: [
      {
        ...voice,
        pitch,
        glideTo: pitch * 1.35,
        seconds: rise,
        attack: rise * 0.8,
        release: 0.05,
        filter: bandPass([900, 2200], 2.5),
      },
      {
        ...voice,
        at: rise,
        pitch: pitch * 1.35,
        glideTo: pitch * 0.9,
        seconds: seconds - rise,
        attack: 0.03,
        decay: seconds,
        release: 0.14,
        filter: bandPass([2200, 750], 2.5),
      },
    ],
  };
}

const blip = (pitch: number, glideTo: number, seconds: number, at = 0): Note =>
  tone('sine', [pitch, glideTo], seconds, { at, decay: seconds / 2 });

const hiss = (from: number, to: number, seconds: number, attack: number, at = 0): Note =>
  noise(seconds, bandPass([from, to], 1.4), {
    at,
    attack,
    decay: seconds / 2,
    release: seconds / 2,
  });

const bark = (at: number): Note =>
  tone('saw', [420, 230], 0.11, {
    at,
    attack: 0.012,
    release: 0.05,
    filter: lowPass([1500, 500], 3),
  });

export const sounds = {
  music,
  pop: () => ({ peak: 0.55, reverb: 0.08, notes: [blip(260, 880, 0.08), blip(150, 90, 0.07)] }),
  click: () => ({ peak: 0.26, notes: [blip(620, 900, 0.04)] }),
  tick: () => ({ peak: 0.26, notes: [blip(520, 1150, 0.035)] }),
  woosh: () => ({ peak: 0.34, notes: [hiss(400, 2600, 0.24, 0.14)] }),
  ratchet: () => ({
    peak: 0.45,
    notes: [
      hiss(3200, 2600, 0.015, 0),
      hiss(2100, 1700, 0.02, 0, 0.06),
      blip(700, 380, 0.025, 0.06),
    ],
  }),
  poof: () => ({
    peak: 0.38,
    notes: [hiss(1800, 300, 0.2, 0.01), { ...blip(500, 140, 0.14), gain: 0.4 }],
  }),
  nope: () => ({ peak: 0.36, notes: [blip(260, 220, 0.1), blip(200, 160, 0.14, 0.12)] }),
  meow: () => meow(560, 0.55),
  mew: () => meow(760, 0.26),
  woof: () => ({ peak: 0.42, reverb: 0.1, notes: [bark(0), bark(0.2)] }),
  squeak: () => ({ peak: 0.26, notes: [blip(1500, 2300, 0.07), blip(1700, 2600, 0.09, 0.11)] }),
  chime: () => ({ peak: 0.4, reverb: 0.3, notes: phrase('A5 C6 F6', 0.08, MALLET) }),
  fanfare: () => ({
    peak: 0.5,
    reverb: 0.4,
    notes: phrase('F5 A5 C6 . A5 C6 F5+A5+E6 - F5+C6+F6 - - -', 0.1, MALLET),
  }),
} satisfies SoundBank;

export type SoundName = keyof typeof sounds;
