/** Joins puzzles into a room that can be finished, or says why it cannot be. */
import { ContentError, quote, type Place, type Text } from '../../../core/model/index.js';
import { SPOTS } from './spots.js';
import { plain } from './answers.js';
import type { Draft } from './read-puzzle.js';
import { versionsOf, type Puzzle } from './scenario.js';

export function linkPuzzles(drafts: readonly Draft[]): Puzzle[] {
  checkUnique(drafts);
  const freeSpots = SPOTS.filter((spot) => drafts.every((draft) => draft.spot !== spot));
  const puzzles = drafts.map(({ place, ...draft }): Puzzle => {
    const find = (names: readonly Text[], field: string): number[] => [
      ...new Set(names.flatMap((name) => findGivers(name, drafts, [...place, field]))),
    ];
    return {
      ...draft,
      requires: find(draft.requires, 'requires'),
      digits: draft.digits.map(({ label, from }) => ({ label, from: find(from, 'digits') })),
      spot: draft.spot ?? freeSpots.shift() ?? SPOTS[0],
    };
  });
  checkForCircles(puzzles);
  return puzzles;
}

function checkUnique(drafts: readonly Draft[]): void {
  drafts.forEach(({ id, givesKey, place }, index) => {
    const twin = drafts.findIndex((other) => plain(other.id) === plain(id));
    if (twin < index)
      throw new ContentError(`puzzle ${twin + 1} already has the id ${quote(id)}.`, place);
    const keeper = drafts.findIndex((other) => other.givesKey);
    if (givesKey && keeper < index)
      throw new ContentError(`puzzle ${keeper + 1} already gives the key.`, [...place, 'reward']);
  });
}

/** The puzzles that give a reward of this name, else the one that has it as its id. */
function findGivers(name: Text, drafts: readonly Draft[], place: Place): number[] {
  const spellings = versionsOf(name);
  const named = (nameOf: (draft: Draft) => Text): number[] =>
    drafts.flatMap((draft, index) => {
      const own = versionsOf(nameOf(draft)).map(plain);
      return spellings.some((spelling) => own.includes(plain(spelling))) ? index : [];
    });
  const givers = named(({ reward }) => reward ?? '');
  const found = givers.length > 0 ? givers : named(({ id }) => id);
  if (found.length > 0) return found;
  const problem = `no puzzle gives the reward ${quote(spellings[0] ?? '')}, or has that id.`;
  throw new ContentError(problem, place);
}

function checkForCircles(puzzles: readonly Puzzle[]): void {
  const sound = new Set<number>();
  const visit = (index: number, path: readonly number[]): void => {
    if (sound.has(index)) return;
    if (path.includes(index)) {
      const circle = [...path.slice(path.indexOf(index)), index].map((each) => each + 1);
      const problem = `the requirements go round in a circle (puzzle ${circle.join(' needs ')}), so it can never be opened.`;
      throw new ContentError(problem, [`puzzle ${index + 1}`, 'requires']);
    }
    for (const required of puzzles[index]?.requires ?? []) visit(required, [...path, index]);
    sound.add(index);
  };
  puzzles.forEach((_, index) => visit(index, []));
}
