/** Best scores and spent hints by level fingerprint, also of levels that are not on offer now. */
import type { Progress, Tally } from './save.js';

export type Results = Pick<Progress, 'best' | 'hints' | 'paid'>;

export const NO_RESULTS: Results = { best: {}, hints: {} };

/** `paid` is left out while it is empty, as saves from before it have none. */
export function resultsIn({ best, hints, paid = {} }: Results): Results {
  return { best, hints, ...(Object.keys(paid).length > 0 && { paid }) };
}

export function withHint(results: Results, level: string, name?: string): Results {
  const { hints, paid = {} } = results;
  return {
    ...results,
    hints: { ...hints, [level]: (hints[level] ?? 0) + 1 },
    ...(name !== undefined && { paid: { ...paid, [level]: [...(paid[level] ?? []), name] } }),
  };
}

export function withWin(
  { best, hints, paid = {} }: Results,
  level: string,
  score: number,
): Results {
  const others = <Value>(table: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(Object.entries(table).filter(([each]) => each !== level));
  return resultsIn({
    best: highest(best, { [level]: score }),
    hints: others(hints),
    paid: others(paid),
  });
}

/** Moves a level's results to its new fingerprint. */
export function withLevelRenamed(
  { best, hints, paid = {} }: Results,
  from: string,
  to: string,
): Results {
  const renamed = <Value>(table: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(table).map(([level, value]) => [level === from ? to : level, value]),
    );
  return resultsIn({ best: renamed(best), hints: renamed(hints), paid: renamed(paid) });
}

/** All that two tabs have won and spent. */
export function together(first: Results, second: Results): Results {
  const paid = { ...first.paid };
  for (const [level, names] of Object.entries(second.paid ?? {}))
    paid[level] = [...new Set([...(paid[level] ?? []), ...names])];
  return resultsIn({
    best: highest(first.best, second.best),
    hints: highest(first.hints, second.hints),
    paid,
  });
}

function highest(first: Tally, second: Tally): Tally {
  const raised = Object.entries(second).map(([level, count]): [string, number] => [
    level,
    Math.max(count, first[level] ?? 0),
  ]);
  return { ...first, ...Object.fromEntries(raised) };
}
