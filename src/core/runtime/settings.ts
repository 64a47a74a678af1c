/** The tag's simple attributes, as a loaded game needs them. */
import type { Host } from '../element/index.js';

export function volumeOf({ element, read }: Host): number {
  return read.number('volume', element.volume, { min: 0, max: 1 }) ?? 1;
}

export function maxHintsOf({ element, read }: Host): number | undefined {
  return read.number('max-hints', element.maxHints, { min: 0, max: Infinity, whole: true });
}

/** Counted from 0. Undefined when the tag asks for none. */
export function askedLevelOf({ element, read }: Host, levelCount: number): number | undefined {
  const level = read.number('level', element.level, { min: 1, max: levelCount, whole: true });
  return level === undefined ? undefined : level - 1;
}
