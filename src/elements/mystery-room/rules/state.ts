/** Where a player stands in a scenario, and what follows from that. */
import type { Text } from '../../../core/model/index.js';
import { notesOf, type Note, type Scenario } from '../content/scenario.js';
import type { RoomName } from '../content/plan.js';

/** The lists have an entry for each puzzle, apart from `items`. */
export interface RoomState {
  readonly room: RoomName;
  /** The ids of the inventory's items, in the order found. */
  readonly items: readonly string[];
  readonly escaped: boolean;
  readonly puzzleSolved: readonly boolean[];
  /** Answers given, the right one included. */
  readonly tries: readonly number[];
  readonly hintsRead: readonly number[];
  /** Wrong answers before the escape. */
  readonly mistakes: number;
}

export interface Item {
  readonly id: string;
  readonly kind: 'paper' | 'reward' | 'key';
  readonly name: Text;
}

const KEY: Item = { id: 'key', kind: 'key', name: 'key' };

export function paperOf({ index, puzzle, paper }: Note): Item | undefined {
  if (paper === undefined) return undefined;
  return { id: `paper-${index + 1}-${paper + 1}`, kind: 'paper', name: puzzle.papers[paper] ?? '' };
}

export function papersOf(scenario: Scenario, index?: number): Item[] {
  const notes = notesOf(scenario).filter((note) => index === undefined || note.index === index);
  return notes.flatMap((note) => paperOf(note) ?? []);
}

/** What these solved puzzles have earned. Where none gives the key, all of them together do. */
export function rewardsFor({ puzzles }: Scenario, solved: readonly boolean[]): Item[] {
  const rewards = puzzles.flatMap(({ reward: name, givesKey }, index): Item | [] => {
    if (name === undefined || !solved[index]) return [];
    return givesKey ? { ...KEY, name } : { id: `reward-${index + 1}`, kind: 'reward', name };
  });
  const earnsKey = solved.every(Boolean) && !puzzles.some(({ givesKey }) => givesKey);
  return earnsKey ? [...rewards, KEY] : rewards;
}

export function inventoryOf(scenario: Scenario, state: RoomState): Item[] {
  const known = [...papersOf(scenario), ...rewardsFor(scenario, state.puzzleSolved)];
  return state.items.flatMap((id) => known.find((item) => item.id === id) ?? []);
}

export function hasKey(state: RoomState): boolean {
  return state.items.includes(KEY.id);
}

/** The puzzles that must still be solved before this one opens. */
export function blockersOf(scenario: Scenario, state: RoomState, index: number): number[] {
  return scenario.puzzles[index]?.requires.filter((other) => !state.puzzleSolved[other]) ?? [];
}

export function missingPapers(scenario: Scenario, state: RoomState, index: number): number {
  return papersOf(scenario, index).filter(({ id }) => !state.items.includes(id)).length;
}

/** The first unsolved puzzle that waits on no other; -1 when all are solved. */
export function nextPuzzle(scenario: Scenario, state: RoomState): number {
  return state.puzzleSolved.findIndex(
    (solved, index) => !solved && blockersOf(scenario, state, index).length === 0,
  );
}
