import type { CommonContent, StateWith, Words } from '../../../core/model/index.js';

/** Each point is `[x, y]`, and in a player's drawing may have the ink's width too. */
type Strokes = readonly (readonly (readonly number[])[])[];

/** It has one of `path`, `strokes` and `src`. */
export interface MemorySketcherLevel {
  readonly name?: Words;
  /** With `daily`, the day it runs on, such as `2027-03-20`. */
  readonly date?: string;
  /** The `d` of an SVG path. */
  readonly path?: string;
  readonly strokes?: Strokes;
  /** The address of an SVG file. */
  readonly src?: string;
}

export interface MemorySketcherContent extends CommonContent {
  /** Up to 200. */
  readonly levels?: readonly MemorySketcherLevel[];
}

export type MemorySketcherState = StateWith<{
  strokes: Strokes;
  pins: Strokes[number];
  accuracy: number | null;
}>;

/** What `game-win` adds. */
export interface MemorySketcherFigures {
  accuracy: number;
}
