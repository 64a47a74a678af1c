import {
  sameCell,
  type Cell,
  type Direction,
  type Grid,
  type Level,
} from '../../../core/model/index.js';

export interface ArrowLevel extends Level {
  readonly grid: Grid;
  /** The tray, such as `"URR"`. */
  readonly arrows: string;
  readonly isGenerated?: true;
}

/** One of the player's arrows on the board. */
export interface Placement extends Cell {
  readonly arrow: Direction;
}

export type Plan = readonly Placement[];

export function placedAt(plan: Plan, cell: Cell): Placement | undefined {
  return plan.find((placement) => sameCell(placement, cell));
}

/** How many arrows of one direction a plan leaves in the tray. */
export function inTray({ arrows }: ArrowLevel, plan: Plan, arrow: Direction): number {
  return arrows.split(arrow).length - 1 - plan.filter((each) => each.arrow === arrow).length;
}
