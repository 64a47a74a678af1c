/** Wall and floor patterns, by their public names. `scene/patterns.ts` draws them. */
import type { Color, ColorName } from './colors.js';

interface Pattern {
  readonly en: string;
  readonly th: string;
  /** The colour that it comes in. */
  readonly color: ColorName;
}

const walls = {
  plain: { en: 'Plain', th: 'สีเรียบ', color: 'cream' },
  stripes: { en: 'Stripes', th: 'ลายทาง', color: 'mint' },
  dots: { en: 'Dots', th: 'ลายจุด', color: 'pink' },
  tiles: { en: 'Tiles', th: 'กระเบื้อง', color: 'sky' },
  bricks: { en: 'Bricks', th: 'อิฐ', color: 'terracotta' },
  panels: { en: 'Panels', th: 'ไม้ระแนง', color: 'wood' },
  gingham: { en: 'Gingham', th: 'ลายตาราง', color: 'green' },
  flowers: { en: 'Flowers', th: 'ดอกไม้', color: 'yellow' },
  stars: { en: 'Stars', th: 'ดวงดาว', color: 'blue' },
  scallops: { en: 'Scallops', th: 'เกล็ดปลา', color: 'lilac' },
} satisfies Record<string, Pattern>;

const floor = {
  planks: { en: 'Planks', th: 'ไม้กระดาน', color: 'wood' },
  tiles: { en: 'Tiles', th: 'กระเบื้อง', color: 'terracotta' },
  parquet: { en: 'Parquet', th: 'ปาร์เกต์', color: 'walnut' },
  checks: { en: 'Checks', th: 'หมากรุก', color: 'teal' },
  diamonds: { en: 'Diamonds', th: 'ข้าวหลามตัด', color: 'sky' },
  carpet: { en: 'Carpet', th: 'พรม', color: 'pink' },
  'striped-carpet': { en: 'Striped carpet', th: 'พรมลายทาง', color: 'lilac' },
  terrazzo: { en: 'Terrazzo', th: 'หินขัด', color: 'cream' },
  tatami: { en: 'Tatami', th: 'เสื่อทาทามิ', color: 'green' },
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
