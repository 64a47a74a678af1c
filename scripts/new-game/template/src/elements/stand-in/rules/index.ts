/** Pure. The core builds undo, hints, scores, saves and events on these rules. */
import {
  HINT_COST,
  ContentError,
  fingerprintOf,
  isDirection,
  OFFSETS,
  type Direction,
  type Level,
  type Rules,
  type Step,
} from '../../../core/model/index.js';

/** The track's tiles are numbered from 1, on the left. */
export const TILES = 5;
const LOWEST_SCORE = 10;

export interface TrackLevel extends Level {
  readonly start: number;
  readonly flag: number;
}

export interface TrackState {
  readonly tile: number;
  /** The moves of this attempt, such as `"RRL"`. */
  readonly moves: string;
}

export interface TrackTypes {
  level: TrackLevel;
  state: TrackState;
  move: Direction;
  effects: { readonly from: number; readonly to: number };
}

/** The fewest moves that win. */
export const parOf = ({ start, flag }: TrackLevel): number => Math.abs(flag - start);

export const bestMove = ({ flag }: TrackLevel, { tile }: TrackState): Direction =>
  flag > tile ? 'R' : 'L';

const start = (level: TrackLevel): TrackState => ({ tile: level.start, moves: '' });

function play(level: TrackLevel, state: TrackState, move: Direction): Step<TrackTypes> | null {
  const from = state.tile;
  const to = from + OFFSETS[move].x;
  if (from === level.flag || to === from || to < 1 || to > TILES) return null;
  const moves = state.moves + move;
  const step = { state: { tile: to, moves }, effects: { from, to } };
  return to === level.flag ? { ...step, win: { moves: moves.length, par: parOf(level) } } : step;
}

export const rules: Rules<TrackTypes> = {
  start,
  play,

  fingerprint: (level) => fingerprintOf(`${level.start} ${level.flag}`),

  score(level, { moves }, hintsUsed) {
    const share = parOf(level) / Math.max(moves.length, parOf(level));
    return Math.max(LOWEST_SCORE, 100 * share - HINT_COST * hintsUsed);
  },

  save: (_level, { moves }) => ({ moves }),

  // Playing the moves again both checks the save and gives undo its history.
  restore(level, { moves, progress }) {
    if (typeof moves !== 'string') throw new ContentError('This save has no "moves".');
    let state = start(level);
    const states = [state];
    for (const letter of moves) {
      const step = isDirection(letter) ? play(level, state, letter) : null;
      if (!step) throw new ContentError(`Move ${states.length} of this save cannot be played.`);
      states.push((state = step.state));
    }
    if ((state.tile === level.flag) !== (progress.won !== null))
      throw new ContentError('The moves of this save do not agree with its result.');
    return states;
  },
};
