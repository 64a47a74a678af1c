/** A scenario once it has been read and checked. */
import type { Level, Text } from '../../../core/model/index.js';
import type { RoomName } from './plan.js';
import type { Spot } from './spots.js';

export const PUZZLE_KINDS = ['typed', 'choice', 'keypad'] as const;

/** What one digit of a keypad's code stands for. */
export interface Digit {
  readonly label: Text;
  /** The panel fills it in once these puzzles are solved. With none, it never does. */
  readonly from: readonly number[];
}

export interface Puzzle {
  readonly id: string;
  readonly kind: (typeof PUZZLE_KINDS)[number];
  readonly title?: Text;
  readonly question: Text;
  /** What is written on its note. */
  readonly note?: Text;
  /** Scraps that stand in for the note, and that must all be picked up. */
  readonly papers: readonly Text[];
  readonly choices: readonly Text[];
  /** What is accepted. For a choice, positions in `choices`. */
  readonly answers: readonly string[];
  readonly digits: readonly Digit[];
  readonly hints: readonly Text[];
  readonly reward?: Text;
  /** It is the lockbox's puzzle, and its reward is the key. */
  readonly givesKey: boolean;
  readonly success?: Text;
  /** The puzzles to solve first, by position. */
  readonly requires: readonly number[];
  readonly spot: Spot;
}

export interface Time {
  readonly hour: number;
  readonly minute: number;
}

export interface Scenario extends Level {
  readonly puzzles: readonly Puzzle[];
  readonly hints: number;
  readonly wrongPenalty: number;
  readonly clock: Time;
  readonly rooms: Partial<Record<RoomName, Text>>;
  /** By furnishing. */
  readonly messages: Partial<Record<string, Text>>;
  readonly closing?: Text;
}

/** A sheet in the scene: a puzzle's note, or one of its papers. */
export interface Note {
  readonly kind: 'note';
  /** The puzzle's position. */
  readonly index: number;
  readonly puzzle: Puzzle;
  readonly paper?: number;
}

export function notesOf({ puzzles }: Pick<Scenario, 'puzzles'>): Note[] {
  return puzzles.flatMap((puzzle, index) => {
    const note: Note = { kind: 'note', index, puzzle };
    return puzzle.papers.length > 0 ? puzzle.papers.map((_, paper) => ({ ...note, paper })) : note;
  });
}

/** A text in each of its languages, as the author ordered them. */
export function versionsOf(text: Text): string[] {
  return typeof text === 'string' ? [text] : Object.values(text);
}
