/** A host's own levels, as a daily takes them. */
import { describeProblem, levelPlace, type Level } from '../../model/index.js';

/** Names the levels that no day will run. */
export function scheduleFaults(levels: readonly Level[]): string[] {
  const isUndated = ({ date }: Level): boolean => date === undefined;
  const isSecond = ({ date }: Level, index: number): boolean =>
    date !== undefined && levels.findIndex((level) => level.date === date) < index;
  const faults = [
    [isUndated, 'it has no "date", so the daily never runs it.'],
    [isSecond, 'an earlier level has the same "date", and runs in its place.'],
  ] as const;
  return faults.flatMap(([isAtFault, problem]) => {
    const [first, ...more] = levels.filter(isAtFault);
    if (!first) return [];
    const others = more.length > 0 ? ` So it is with ${more.length} more.` : '';
    return describeProblem(problem + others, levelPlace(levels.indexOf(first), first.name));
  });
}
