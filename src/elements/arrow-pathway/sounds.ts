import {
  bandPass,
  hz,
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

const BEAT = 60 / 78;
/** How late each second quaver comes, as a share of a beat. */
const SWING = 0.08;

const PIANO: Voice = {
  wave: 'sine',
  attack: 0.006,
  decay: 1.1,
  release: 0.35,
  fm: { ratio: 1, depth: 1.3, decay: 0.45 },
};
const BASS: Voice = { wave: 'triangle', gain: 0.34, attack: 0.015, decay: 0.9, release: 0.2 };
const PAD: Voice = { wave: 'triangle', gain: 0.05, attack: 1.1, release: 1.3 };
const CHIME: Voice = {
  wave: 'sine',
  decay: 0.25,
  release: 0.45,
  fm: { ratio: 4, depth: 0.9, decay: 0.08 },
};

function line(score: string, voice: Voice): Note[] {
  return swung(phrase(score, BEAT / 2, voice), BEAT, SWING, 0.8);
}

/** Eight easy bars in G major for electric piano: the tune climbs, and strolls back down. */
function music(): Track {
  const chords = [
    'B3+D4+F#4',
    'G3+B3+D4',
    'G3+C4+E4',
    'F#3+C4+E4',
    'A3+D4+F#4',
    'G3+B3+E4',
    'G3+C4+E4',
    'A3+C4+D4',
  ];
  const comping = chords.map((chord) => `${chord} - - ${chord} - - - .`).join(' | ');
  const bass = `G2 - - - - . D3 - | E2 - - - - . B2 - | A2 - - - - . E3 - | D2 - - - - . A2 -
    B2 - - - - . F#2 - | C3 - - - - . G2 - | A2 - - - - . E2 - | D2 - - - D3 - F#2 -`;
  const tune = `. . B4 D5 F#5 - D5 - | E5 - - B4 - - . . | . . A4 C5 E5 - G5 - | F#5 - - E5 - - . .
    . . D5 F#5 A5 - F#5 - | G5 - - E5 - D5 B4 - | C5 - E5 - - B4 A4 - | A4 - - - . . . .`;
  return {
    notes: [
      ...line(comping, { ...PIANO, gain: 0.13 }),
      ...line(bass, BASS),
      ...line(tune, { ...PIANO, gain: 0.24, vibrato: { rate: 4.5, depth: 0.0015 } }),
      ...phrase(chords.join(' '), 4 * BEAT, PAD),
    ],
    loopSeconds: 32 * BEAT,
    reverb: 0.4,
    peak: 0.2,
  };
}

function glide(pitch: number, glideTo: number, seconds: number): Note {
  return tone('sine', [pitch, glideTo], seconds, { attack: 0.002, decay: seconds / 2.5 });
}

function tick(at: number, gain: number): Note {
  return noise(0.03, bandPass(at, 1.5), { decay: 0.006, gain });
}

/** One syllable of a sad trombone. */
function womp(at: number, from: string, to: string, seconds: number): Note {
  return tone('saw', [hz(from), hz(to)], seconds, {
    at,
    attack: 0.04,
    release: 0.09,
    filter: lowPass([1100, 260], 2.5),
    vibrato: { rate: 6, depth: 0.012 },
  });
}

export const sounds = {
  music,
  click: () => ({ peak: 0.26, notes: [glide(900, 700, 0.04)] }),
  blip: () => ({ peak: 0.36, notes: [glide(1570, 2100, 0.07)] }),
  thud: () => ({ peak: 0.6, notes: [glide(230, 80, 0.13), tick(2200, 1.1)] }),
  whoosh: () => ({
    peak: 0.44,
    notes: [
      noise(0.2, bandPass([450, 2600], 2.2), { attack: 0.05, release: 0.16 }),
      { ...glide(hz('G4'), hz('G5'), 0.18), gain: 0.22 },
    ],
  }),
  success: () => ({
    peak: 0.52,
    reverb: 0.45,
    notes: [
      ...phrase('G4 B4 D5 G5 B5 D6+G6 - - -', 0.08, CHIME),
      ...phrase('G3+D4+B4', 0.7, { ...PIANO, gain: 0.4 }, 0.4),
    ],
  }),
  womp: () => ({ peak: 0.46, notes: [womp(0, 'D3', 'C#3', 0.22), womp(0.32, 'C3', 'G2', 0.55)] }),
  lift: () => ({ peak: 0.3, notes: [{ ...glide(760, 420, 0.1), wave: 'triangle' }] }),
  go: () => ({ peak: 0.34, notes: phrase('D5 G5', 0.07, { ...PIANO, decay: 0.12, release: 0.1 }) }),
  step: () => ({ peak: 0.12, notes: [glide(330, 240, 0.045)] }),
  bump: () => ({ peak: 0.36, notes: [glide(170, 90, 0.11), tick(700, 0.6)] }),
  pop: () => ({ peak: 0.45, notes: [glide(950, 160, 0.08), tick(3200, 1.6)] }),
  key: () => ({ peak: 0.42, reverb: 0.35, notes: phrase('B5 D6 A6', 0.06, CHIME) }),
  hint: () => ({ peak: 0.3, reverb: 0.4, notes: phrase('D6 G6', 0.09, CHIME) }),
} satisfies SoundBank;

export type SoundName = keyof typeof sounds;
