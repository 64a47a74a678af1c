/** Sounds are written as notes and synthesised in the browser, so there are no audio files. */

/** In Hz. With `to`, it sweeps over the note's length. Higher `q` rings more. */
export interface Filter {
  type: 'low' | 'band' | 'high';
  at: number;
  to?: number;
  q?: number;
}

export interface Voice {
  /** `pluck` is a plucked string. `noise` has no pitch; shape it with a filter. */
  wave: 'sine' | 'triangle' | 'square' | 'saw' | 'noise' | 'pluck';
  /** Relative to the track's other notes. Default: 1. */
  gain?: number;
  /** Seconds to reach full strength. */
  attack?: number;
  /** Seconds to die away to about a third. Default: the note holds. */
  decay?: number;
  /** Seconds to fade once the note's length is over. */
  release?: number;
  filter?: Filter;
  /** Bells and electric pianos: a second oscillator at `ratio` times the pitch bends this one. */
  fm?: { ratio: number; depth: number; decay?: number };
  /** `rate` in Hz, `depth` as a share of the pitch. */
  vibrato?: { rate: number; depth: number };
}

export interface Note extends Voice {
  /** Seconds from the start of the track. Default: 0. */
  at?: number;
  seconds: number;
  /** In Hz. */
  pitch?: number;
  /** The pitch slides here over the note's length. */
  glideTo?: number;
}

export interface Track {
  notes: readonly Note[];
  /** The level of the loudest sample, from 0 to 1. Keep music near 0.2 and effects up to 0.6. */
  peak: number;
  /** How much of a room to add, from 0 to 1. */
  reverb?: number;
  /** Makes it a loop of this length. What rings past the end is heard at the start. */
  loopSeconds?: number;
}

/** A game's sounds by name. `music` loops during play, and `click` answers the HUD's buttons. */
export type SoundBank<Name extends string = string> = Readonly<
  Record<Name | 'music' | 'click', () => Track>
>;

/** A frequency in Hz, or two to slide between. */
type Sweep = number | readonly [from: number, to: number];

const ends = (sweep: Sweep): readonly [number, number?] =>
  typeof sweep === 'number' ? [sweep] : sweep;

const pass =
  (type: Filter['type']) =>
  (sweep: Sweep, q?: number): Filter => {
    const [at, to] = ends(sweep);
    return { type, at, to, q };
  };

export const lowPass = pass('low');
export const bandPass = pass('band');
export const highPass = pass('high');

export function tone(
  wave: Voice['wave'],
  sweep: Sweep,
  seconds: number,
  more?: Partial<Note>,
): Note {
  const [pitch, glideTo] = ends(sweep);
  return { wave, pitch, glideTo, seconds, ...more };
}

export function noise(seconds: number, filter: Filter, more?: Partial<Note>): Note {
  return { wave: 'noise', seconds, filter, ...more };
}

const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The frequency of a note such as `A4`, `F#3` or `Bb2`. */
export function hz(name: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b])?(\d)$/.exec(name) ?? [];
  const natural = SEMITONES[letter];
  if (natural === undefined) throw new RangeError(`"${name}" is not a note.`);
  const semitone = natural + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/**
 * A line of music, one word a step: a note (`E4`), a chord (`C3+G3+E4`), `-` to hold the last
 * one, or `.` to rest. Bar lines (`|`) are for the reader.
 */
export function phrase(score: string, stepSeconds: number, voice: Voice, at = 0): Note[] {
  const words = score.split(/[\s|]+/).filter(Boolean);
  return words.flatMap((word, step) => {
    if (word === '-' || word === '.') return [];
    let length = 1;
    while (words[step + length] === '-') length++;
    const timing = { at: at + step * stepSeconds, seconds: length * stepSeconds };
    return word.split('+').map((name) => ({ ...voice, ...timing, pitch: hz(name) }));
  });
}

/** Makes every other half beat late by a share of a beat, and `offBeatGain` times as loud. */
export function swung(
  notes: readonly Note[],
  beatSeconds: number,
  lateness: number,
  offBeatGain = 1,
): Note[] {
  return notes.map((note) => {
    const { at = 0, gain = 1 } = note;
    const isOffBeat = Math.round((2 * at) / beatSeconds) % 2 === 1;
    return isOffBeat
      ? { ...note, at: at + lateness * beatSeconds, gain: gain * offBeatGain }
      : note;
  });
}
