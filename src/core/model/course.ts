import type { GameTypes, Rules } from './rules.js';

export interface CourseEntry<T extends GameTypes> {
  readonly level: T['level'];
  /** What saves call the level. */
  readonly id: string;
}

/** The levels on offer, in order. Never empty. */
export type Course<T extends GameTypes> = readonly CourseEntry<T>[];

/** Gives each level its id. A level that appears twice has to be won twice. */
export function toCourse<T extends GameTypes>(
  rules: Rules<T>,
  levels: readonly T['level'][],
): Course<T> {
  const counts = new Map<string, number>();
  return levels.map((level) => {
    const fingerprint = rules.fingerprint(level);
    const count = (counts.get(fingerprint) ?? 0) + 1;
    counts.set(fingerprint, count);
    return { level, id: count === 1 ? fingerprint : `${fingerprint}.${count}` };
  });
}

export interface Selection {
  /** Counted from 0, in the order asked for. Never empty. */
  indexes: number[];
  /** False when the nearest valid choice had to stand in for the one asked for. */
  exact: boolean;
}

/** Reads a `levels` attribute: `3`, `1-5`, or several of those between commas. */
export function selectLevels(choice: string, count: number): Selection {
  const indexes = new Set<number>();
  let exact = true;
  let nearest: number | undefined;
  for (const part of choice.split(',')) {
    const [, from, to = from] = /^(\d+)(?: *[-–—] *(\d+))?$/.exec(part.trim()) ?? [];
    const first = Math.min(Number(from), Number(to));
    const last = Math.max(Number(from), Number(to));
    exact &&= first >= 1 && last <= count && Number(from) === first;
    if (from !== undefined) nearest ??= first > count ? count - 1 : 0;
    for (let number = Math.max(first, 1); number <= Math.min(last, count); number++) {
      indexes.add(number - 1);
    }
  }
  if (indexes.size > 0) return { indexes: [...indexes], exact };
  return { indexes: nearest === undefined ? [...Array(count).keys()] : [nearest], exact };
}
