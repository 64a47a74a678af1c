import type { CommonContent, StateWith, Words, WrittenGrid } from '../../../core/model/index.js';

export interface ArrowPathwayLevel {
  readonly name?: Words;
  /** With `daily`, the day it runs on, such as `2027-03-20`. */
  readonly date?: string;
  /** Up to 16 × 16, with one start `S` and an exit `E`. */
  readonly grid: WrittenGrid;
  /** The tray: up to eight of `U`, `R`, `D` and `L`. */
  readonly arrows?: string | readonly string[];
}

export interface ArrowPathwayContent extends CommonContent, Partial<ArrowPathwayLevel> {
  /** Up to 500. A lone level may instead be the content itself. */
  readonly levels?: readonly (ArrowPathwayLevel | WrittenGrid)[];
}

export type ArrowPathwayState = StateWith<{
  placed: readonly { x: number; y: number; arrow: 'U' | 'R' | 'D' | 'L' }[];
  par: number;
}>;

/** What `game-win` adds. */
export interface ArrowPathwayFigures {
  arrows: number;
  /** Null where the search for it gave up. */
  par: number | null;
}
