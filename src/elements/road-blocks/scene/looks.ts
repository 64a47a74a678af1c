/** Each chapter's light and palette. Floors stay dark, as all that matters on them glows. */
import { hasTile } from '../../../core/model/index.js';
import { CHAPTERS } from '../content/levels.js';
import { PORTALS, TILE } from '../rules/tiles.js';
import type { RoadLevel } from '../rules/level.js';

export const BACKDROPS = ['grid', 'stripes', 'spots', 'stars', 'diamonds', 'rings'] as const;

export interface Look {
  /** The board's edge light. */
  readonly mood: number;
  readonly sun: { readonly colour: number; readonly from: readonly [number, number, number] };
  readonly ambient: number;
  readonly block: { readonly colour: number; readonly metalness: number };
  readonly rim: number;
  /** From the top left to the bottom right. */
  readonly floor: readonly [string, string];
  readonly seams: string;
  readonly inlay: 'studs' | 'frost' | 'checks' | 'stars' | 'traces' | 'tread';
  /** What the board floats in. */
  readonly depths: number;
  readonly backdrop: (typeof BACKDROPS)[number];
}

/** In the chapters' order. `tiles` are what each brings in. */
const LOOKS: readonly [Look & { tiles: string }, ...(Look & { tiles: string })[]] = [
  // Steel at midnight.
  {
    tiles: TILE.start,
    mood: 0x4da3ff,
    sun: { colour: 0xfff4e6, from: [-0.62, 0.85, -0.46] },
    ambient: 0xcdd6f5,
    block: { colour: 0x60656f, metalness: 0.7 },
    rim: 0x4a505c,
    floor: ['#222a3c', '#161b29'],
    seams: '#aac3ff',
    inlay: 'studs',
    depths: 0x06070c,
    backdrop: 'grid',
  },
  // An ice vault, against which red beams stand out.
  {
    tiles: TILE.laser,
    mood: 0x6fe6ff,
    sun: { colour: 0xdff4ff, from: [0.6, 0.95, -0.5] },
    ambient: 0xa8dcff,
    block: { colour: 0x7aa3bb, metalness: 0.3 },
    rim: 0x7fa6bb,
    floor: ['#17485c', '#0d2c40'],
    seams: '#c9f3ff',
    inlay: 'frost',
    depths: 0x051824,
    backdrop: 'stripes',
  },
  // A lawn and terracotta in the afternoon.
  {
    tiles: TILE.spring + TILE.risingSpring + TILE.fallingSpring,
    mood: 0xb6e857,
    sun: { colour: 0xffe9b8, from: [-0.75, 0.8, 0.15] },
    ambient: 0xd9f0c4,
    block: { colour: 0xb5643c, metalness: 0.1 },
    rim: 0x7a5533,
    floor: ['#27492a', '#183520'],
    seams: '#c5f08c',
    inlay: 'checks',
    depths: 0x08160c,
    backdrop: 'spots',
  },
  // Moonstone among the stars.
  {
    tiles: PORTALS,
    mood: 0x9a6bff,
    sun: { colour: 0xe2d6ff, from: [0.15, 0.9, -0.7] },
    ambient: 0xb4a4ff,
    block: { colour: 0x55587f, metalness: 0.45 },
    rim: 0x4d4391,
    floor: ['#1f1a44', '#0e0b26'],
    seams: '#b9a6ff',
    inlay: 'stars',
    depths: 0x0b0622,
    backdrop: 'stars',
  },
  // Brass on a wine-red circuit board.
  {
    tiles: TILE.switch,
    mood: 0xff7ad9,
    sun: { colour: 0xfff0dc, from: [0.7, 0.8, 0.1] },
    ambient: 0xffd0e4,
    block: { colour: 0xb98f3e, metalness: 0.75 },
    rim: 0x8f6c35,
    floor: ['#38142b', '#220c1d'],
    seams: '#ffc98a',
    inlay: 'traces',
    depths: 0x190613,
    backdrop: 'diamonds',
  },
  // A furnace hall under a low red sun.
  {
    tiles: TILE.timedLaser,
    mood: 0xff7a1f,
    sun: { colour: 0xffbf8f, from: [-0.85, 0.6, -0.25] },
    ambient: 0xf0cdbd,
    block: { colour: 0x8a817c, metalness: 0.4 },
    rim: 0x5c4a42,
    floor: ['#302b2b', '#1d1919'],
    seams: '#ffb884',
    inlay: 'tread',
    depths: 0x1c0804,
    backdrop: 'rings',
  },
];

/** A level from outside the chapters takes the look of its most advanced tile. */
export function lookOf({ chapter, grid }: RoadLevel): Look {
  const own = LOOKS[CHAPTERS.findIndex((each) => each.chapter === chapter)];
  return own ?? LOOKS.filter(({ tiles }) => hasTile(grid, tiles)).at(-1) ?? LOOKS[0];
}
