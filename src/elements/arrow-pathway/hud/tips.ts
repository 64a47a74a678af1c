import { hasTile, type Session } from '../../../core/model/index.js';
import { CHAPTERS } from '../content/levels.js';
import type { ArrowTypes } from '../rules/index.js';
import { type ArrowLevel, type Plan } from '../rules/level.js';
import { TILE } from '../rules/tiles.js';

const has = (tiles: string) => (level: ArrowLevel) => hasTile(level.grid, tiles);
const hasArrow = (arrow: string) => (level: ArrowLevel) => level.arrows.includes(arrow);

export const TIPS = [
  [has(TILE.key), 'tipKey'],
  [has(TILE.mist), 'tipMist'],
  [has('UDLR'), 'tipFixed'],
  [has(TILE.spike), 'tipSpike'],
  [({ chapter }: ArrowLevel) => chapter === CHAPTERS.walls, 'tipWalls'],
  [hasArrow('D'), 'tipDown'],
  [hasArrow('U'), 'tipUp'],
  [({ arrows }: ArrowLevel) => arrows.length > 1, 'tipMove'],
] as const;

export type Tip = (typeof TIPS)[number][1] | 'tipPick' | 'tipPlace' | 'tipGo';

/** The first level talks the player through one turn. */
export function firstLevelTip({ arrows }: ArrowLevel, plan: Plan, isHolding: boolean): Tip {
  return isHolding ? 'tipPlace' : plan.length > 0 || !arrows ? 'tipGo' : 'tipPick';
}

/** A generated level or a daily may be anyone's first, whatever is in it. */
export function loneLevelTip(
  { level, state, results }: Session<ArrowTypes>,
  isHolding: boolean,
): Tip {
  const isNewcomer = Object.keys(results.best).length === 0;
  if (isNewcomer && state.plan.length === 0) return firstLevelTip(level, state.plan, isHolding);
  return TIPS.find(([needs]) => needs(level))?.[1] ?? 'tipGo';
}
