import { findTiles } from '../../core/model/grid.js';
import { CHAPTERS } from './content/chapters.js';
import { TILE, type ArrowLevel, type Plan } from './rules/level.js';

const hasTile =
  (tiles: string) =>
  ({ grid }: ArrowLevel): boolean =>
    findTiles(grid, tiles).length > 0;

const hasArrow =
  (arrow: string) =>
  ({ arrows }: ArrowLevel): boolean =>
    arrows.includes(arrow);

/** The most surprising thing first, as a level shows one tip at most. */
const TIPS = [
  [hasTile(TILE.key), 'tipKey'],
  [hasTile(TILE.mist), 'tipMist'],
  [hasTile('UDLR'), 'tipFixed'],
  [hasTile(TILE.spike), 'tipSpike'],
  [({ chapter }: ArrowLevel) => chapter === CHAPTERS.walls, 'tipWalls'],
  [hasArrow('D'), 'tipDown'],
  [hasArrow('U'), 'tipUp'],
  [({ arrows }: ArrowLevel) => arrows.length > 1, 'tipMove'],
] as const;

export type Tip = (typeof TIPS)[number][1] | 'tipPick' | 'tipPlace' | 'tipGo';

/** One line about what a level is the first to bring in. It serves a host's levels as well. */
export function tipFor(levels: readonly ArrowLevel[], index: number): Tip | undefined {
  // The first level's line is taken, so what it has is explained when it next appears.
  return TIPS.find(([has]) => levels.findIndex((level, at) => at > 0 && has(level)) === index)?.[1];
}

/** The first level talks the player through one turn. */
export function firstLevelTip({ arrows }: ArrowLevel, plan: Plan, isHolding: boolean): Tip {
  return isHolding ? 'tipPlace' : plan.length > 0 || !arrows ? 'tipGo' : 'tipPick';
}
