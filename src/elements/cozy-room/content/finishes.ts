/** Wall and floor patterns, by their public names. `scene/patterns.ts` draws them. */
import type { Color, ColorName } from './colors.js';

interface Pattern {
  readonly en: string;
  /** The colour that it comes in. */
  readonly color: ColorName;
}

const walls = {
  plain: { en: 'Plain', color: 'cream' },
  stripes: { en: 'Stripes', color: 'mint' },
  dots: { en: 'Dots', color: 'pink' },
  tiles: { en: 'Tiles', color: 'sky' },
  bricks: { en: 'Bricks', color: 'terracotta' },
  panels: { en: 'Panels', color: 'wood' },
  gingham: { en: 'Gingham', color: 'green' },
  flowers: { en: 'Flowers', color: 'yellow' },
  stars: { en: 'Stars', color: 'blue' },
  scallops: { en: 'Scallops', color: 'lilac' },
} satisfies Record<string, Pattern>;

const floor = {
  planks: { en: 'Planks', color: 'wood' },
  tiles: { en: 'Tiles', color: 'terracotta' },
  parquet: { en: 'Parquet', color: 'walnut' },
  checks: { en: 'Checks', color: 'teal' },
  diamonds: { en: 'Diamonds', color: 'sky' },
  carpet: { en: 'Carpet', color: 'pink' },
  'striped-carpet': { en: 'Striped carpet', color: 'lilac' },
  terrazzo: { en: 'Terrazzo', color: 'cream' },
  tatami: { en: 'Tatami', color: 'green' },
} satisfies Record<string, Pattern>;

export type Side = 'walls' | 'floor';
export type PatternName = keyof typeof walls | keyof typeof floor;

export const SIDES: readonly Side[] = ['walls', 'floor'];

export const PATTERNS: Readonly<Record<Side, Partial<Record<PatternName, Pattern>>>> = {
  walls,
  floor,
};

export interface Finish {
  readonly pattern: PatternName;
  readonly color: Color;
}

/** Each pattern for the walls or the floor, in the colour that it comes in. */
export function finishesFor(side: Side): Finish[] {
  return Object.entries(PATTERNS[side]).map(([pattern, { color }]) => ({
    pattern: pattern as PatternName,
    color,
  }));
}
