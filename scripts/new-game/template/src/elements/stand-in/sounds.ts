/** Sounds are notes, which the core synthesises. test/sounds.test.ts measures them. */
import { phrase, tone, type SoundBank, type Voice } from '../../core/audio/index.js';

const BAR = 3;
const PAD: Voice = { wave: 'triangle', attack: 0.8, release: 1.2 };
const BELL: Voice = { wave: 'sine', decay: 0.2, release: 0.4 };

export const sounds = {
  music: () => ({
    peak: 0.2,
    loopSeconds: 4 * BAR,
    notes: phrase('C3+G3+E4 | A2+E3+C4 | F3+A3+C4 | G3+B3+D4', BAR, PAD),
  }),
  click: () => ({ peak: 0.28, notes: [tone('sine', [1000, 700], 0.04, { decay: 0.015 })] }),
  hop: () => ({ peak: 0.36, notes: [tone('triangle', [330, 560], 0.1, { decay: 0.06 })] }),
  bump: () => ({ peak: 0.36, notes: [tone('sine', [180, 90], 0.1, { decay: 0.04 })] }),
  hint: () => ({ peak: 0.3, notes: phrase('G5 C6', 0.09, BELL) }),
  win: () => ({ peak: 0.4, reverb: 0.4, notes: phrase('C5 E5 G5 C6 - -', 0.09, BELL) }),
} satisfies SoundBank;
