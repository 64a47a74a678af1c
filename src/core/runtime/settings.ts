/** The tag's simple attributes, as a loaded game needs them. */
import { CONTROLS } from '../hud/index.js';
import { selectLevels, toText, wordsIn, type Course, type GameTypes } from '../model/index.js';
import type { Host } from './host.js';

export function volumeOf({ attributes, read }: Host): number {
  return read.number('volume', attributes.volume, { min: 0, max: 1 }) ?? 1;
}

export function maxHintsOf({ attributes, read }: Host): number | undefined {
  return read.number('max-hints', attributes.maxHints, { min: 0, max: Infinity, whole: true });
}

/** Counted from 0. Undefined when the tag asks for none. */
export function askedLevelOf({ attributes, read }: Host, levelCount: number): number | undefined {
  const level = read.number('level', attributes.level, { min: 1, max: levelCount, whole: true });
  return level === undefined ? undefined : level - 1;
}

export function offeredLevels(
  { attributes, read }: Host,
  course: Course<GameTypes>,
): Course<GameTypes> {
  const choice = toText(attributes.levels);
  if (choice === undefined) return course;
  const { indexes, exact } = selectLevels(choice, course.length);
  const used = indexes.length === 1 ? `level ${(indexes[0] ?? 0) + 1}` : `${indexes.length} levels`;
  read.check('levels', choice, exact, `a level or a range within 1-${course.length}`, used);
  return indexes.flatMap((index) => course[index] ?? []);
}

export function checkHiddenControls({ attributes: { hideControls }, read }: Host): void {
  const areKnown = wordsIn(hideControls).every((word) => CONTROLS.some((known) => known === word));
  read.check(
    'hide-controls',
    hideControls,
    areKnown,
    `made of ${CONTROLS.join(', ')}`,
    'those that are',
  );
}
