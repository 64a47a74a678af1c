export interface MarkParts {
  /** The sum of the best winning scores. */
  readonly total: number;
  readonly levelCount: number;
  /** What the open level has earned short of a win, from 0 to 100. */
  readonly earned: number;
}

/** The mark for a gradebook or a result code, from 0 to 100. Only a lone level earns part of one. */
export function markOf({ total, levelCount, earned }: MarkParts): number {
  return Math.round(levelCount > 1 ? total / levelCount : Math.max(total, earned));
}
