import { fingerprintOf, HINT_COST, type Rules, type Step } from '../../../core/model/index.js';
import { isRight } from '../content/answers.js';
import type { Note, Scenario } from '../content/scenario.js';
import { restoreState, saveState } from './save.js';
import {
  blockersOf,
  hasKey,
  missingPapers,
  paperOf,
  rewardsFor,
  type Item,
  type RoomState,
} from './state.js';
import { ROOMS, type RoomName } from '../content/plan.js';

export type Move =
  | { readonly type: 'go'; readonly room: RoomName }
  | { readonly type: 'take'; readonly note: Note }
  | { readonly type: 'answer'; readonly index: number; readonly given: string }
  | { readonly type: 'hint'; readonly index: number }
  | { readonly type: 'escape' };

export interface RoomTypes {
  level: Scenario;
  state: RoomState;
  move: Move;
  effects: { readonly move: Move; readonly gained: readonly Item[] };
}

function countOne(counts: readonly number[], index: number): number[] {
  return counts.map((count, at) => (at === index ? count + 1 : count));
}

/** What a move changes, or null when it is not possible. */
function changesOf(scenario: Scenario, state: RoomState, move: Move): Partial<RoomState> | null {
  switch (move.type) {
    case 'go':
      return ROOMS[state.room].furnishings.some(({ to }) => to === move.room)
        ? { room: move.room }
        : null;
    case 'take': {
      const paper = paperOf(move.note);
      return paper && !state.items.includes(paper.id)
        ? { items: [...state.items, paper.id] }
        : null;
    }
    case 'answer':
      return answer(scenario, state, move.index, move.given);
    case 'hint': {
      const unread = scenario.puzzles[move.index]?.hints[state.hintsRead[move.index] ?? 0];
      return unread === undefined ? null : { hintsRead: countOne(state.hintsRead, move.index) };
    }
    case 'escape':
      return state.room === 'main' && hasKey(state) && !state.escaped ? { escaped: true } : null;
  }
}

function answer(
  scenario: Scenario,
  state: RoomState,
  index: number,
  given: string,
): Partial<RoomState> | null {
  const puzzle = scenario.puzzles[index];
  const isShut = blockersOf(scenario, state, index).length + missingPapers(scenario, state, index);
  if (!puzzle || state.puzzleSolved[index] || isShut || given.trim() === '') return null;
  const tries = countOne(state.tries, index);
  if (!isRight(puzzle, given)) return { tries, mistakes: state.mistakes + (state.escaped ? 0 : 1) };
  const puzzleSolved = state.puzzleSolved.map((solved, at) => solved || at === index);
  const earned = rewardsFor(scenario, puzzleSolved).map(({ id }) => id);
  return { tries, puzzleSolved, items: [...new Set([...state.items, ...earned])] };
}

function play(scenario: Scenario, before: RoomState, move: Move): Step<RoomTypes> | null {
  const changes = changesOf(scenario, before, move);
  if (!changes) return null;
  const state = { ...before, ...changes };
  const gained = rewardsFor(scenario, state.puzzleSolved).filter(
    ({ id }) => !before.items.includes(id),
  );
  const answers = scenario.puzzles.map(({ id }, index) => ({ id, tries: state.tries[index] }));
  return {
    state,
    effects: { move, gained },
    history: 'clear',
    win: move.type === 'escape' ? { answers } : undefined,
  };
}

function start({ puzzles }: Scenario): RoomState {
  return {
    room: 'main',
    items: [],
    escaped: false,
    puzzleSolved: puzzles.map(() => false),
    tries: puzzles.map(() => 0),
    hintsRead: puzzles.map(() => 0),
    mistakes: 0,
  };
}

function merge(scenario: Scenario, mine: RoomState, theirs: RoomState): RoomState {
  const most = (field: 'tries' | 'hintsRead'): number[] =>
    mine[field].map((count, index) => Math.max(count, theirs[field][index] ?? 0));
  const puzzleSolved = mine.puzzleSolved.map(
    (solved, index) => solved || theirs.puzzleSolved[index] === true,
  );
  const earned = rewardsFor(scenario, puzzleSolved).map(({ id }) => id);
  return {
    ...mine,
    items: [...new Set([...theirs.items, ...mine.items, ...earned])],
    puzzleSolved,
    tries: most('tries'),
    hintsRead: most('hintsRead'),
    mistakes: Math.max(mine.mistakes, theirs.mistakes),
  };
}

export const rules: Rules<RoomTypes> = {
  // No wording is in it, so that mending a typo or adding a language keeps everyone's progress.
  fingerprint: ({ puzzles }) =>
    fingerprintOf(
      JSON.stringify(
        puzzles.map((puzzle) => [
          puzzle.id,
          puzzle.kind,
          puzzle.answers,
          puzzle.spot,
          puzzle.requires,
          puzzle.papers.length,
          puzzle.reward !== undefined,
          puzzle.givesKey,
        ]),
      ),
    ),
  start,
  // What has been paid for stays paid, and so do the hints themselves.
  restart: (scenario, { hintsRead, mistakes }) => ({
    ...start(scenario),
    hintsRead,
    mistakes: scenario.wrongPenalty > 0 ? mistakes : 0,
  }),
  merge,
  play,
  score: ({ wrongPenalty }, { mistakes }, hintsUsed) =>
    100 - HINT_COST * hintsUsed - wrongPenalty * mistakes,
  save: saveState,
  restore: (scenario, save) => [restoreState(scenario, save)],
  hintLimit: ({ hints }) => hints,
  playsOnAfterWin: true,
};
