import type { CommonContent, StateWith, Words, WrittenGrid } from '../../../core/model/index.js';

export interface RoadBlocksLevel {
  readonly name?: Words;
  /** With `daily`, the day it runs on, such as `2027-03-20`. */
  readonly date?: string;
  /** Up to 40 × 40, with one start `S` and an exit `E`. */
  readonly grid: WrittenGrid;
}

export interface RoadBlocksContent extends CommonContent, Partial<RoadBlocksLevel> {
  /** Up to 500. A lone level may instead be the content itself. */
  readonly levels?: readonly (RoadBlocksLevel | WrittenGrid)[];
}

export type RoadBlocksState = StateWith<{ moves: string }>;

/** What `game-win` adds. */
export interface RoadBlocksFigures {
  moves: number;
  par: number;
}
