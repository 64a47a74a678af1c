import { sameCell } from '../../../core/model/index.js';
import { inTray, placedAt, type ArrowLevel, type Placement, type Plan } from './level.js';

export interface Hint {
  /** The board after the hint. */
  readonly plan: Plan;
  /** The arrow that it adds; undefined when every right arrow was there already. */
  readonly added: Placement | undefined;
  /** The plan now wins at par, so the run can be shown. */
  readonly isLast: boolean;
}

function holds(plan: Plan, placement: Placement): boolean {
  return placedAt(plan, placement)?.arrow === placement.arrow;
}

/** A hint is one arrow, and is paid for once. */
export function hintName({ added }: Hint): string {
  return added ? [added.x, added.y, added.arrow].join() : 'tidy';
}

/** One step from the player's plan towards whichever of `solutions` it is nearest to. */
export function nextHint(level: ArrowLevel, plan: Plan, solutions: readonly Plan[]): Hint {
  const missingFrom = (solution: Plan): Plan => solution.filter((each) => !holds(plan, each));
  const goal = solutions.reduce((nearest, solution) =>
    missingFrom(solution).length < missingFrom(nearest).length ? solution : nearest,
  );
  const [added, ...later] = missingFrom(goal);
  if (!added || later.length === 0) return { plan: goal, added, isLast: true };

  const kept = plan.filter((each) => !sameCell(each, added));
  const borrowed =
    inTray(level, kept, added.arrow) > 0
      ? undefined
      : kept.find((each) => each.arrow === added.arrow && !holds(goal, each));
  return { plan: [...kept.filter((each) => each !== borrowed), added], added, isLast: false };
}
