import { Color } from 'three';
import { CHAPTERS } from '../content/levels.js';
import type { ArrowLevel } from '../rules/level.js';

export const COLOURS = {
  ink: '#1c1230',
  white: '#ffffff',
  cream: '#fff5e8',
  cube: '#1e90ff',
  arrow: '#ffff00',
  block: '#554477',
  blockTop: '#8c79ba',
  blockSide: '#3a2c57',
  brick: '#615087',
  mortar: '#493a68',
  checker: '#ffdab9',
  checkerDark: '#ffcda3',
  /** For what stands behind the blocks: pale, so that nobody plans to walk on it. */
  scaffold: '#f2b795',
  valid: '#2fd463',
  validMark: '#0b7a33',
  trail: '#0a5fc0',
  danger: '#ee3355',
  steel: '#9aa3bd',
  mist: '#d3d9f7',
  key: '#f06cff',
  lamp: '#ffc46b',
  doorway: '#19c2a0',
} as const;

const tints = new Map<string, Color>();

/** A CSS colour for Three.js. They are kept, as a level's picture asks for thousands. */
export function tintOf(colour: string): Color {
  const tint = tints.get(colour) ?? new Color(colour);
  tints.set(colour, tint);
  return tint;
}

/** What makes one chapter look unlike the next. */
export interface Theme {
  /** At the top of the picture, and at the horizon. */
  readonly sky: readonly [string, string];
  /** What stands on the horizon. */
  readonly skyline: 'hills' | 'roofs' | 'peaks' | 'chimneys' | 'waves' | 'towers';
  readonly distance: string;
  /** What covers the tops of the blocks, and its shaded edge. */
  readonly cover: readonly [string, string];
  readonly hasPlants: boolean;
}

const THEMES: Readonly<Record<keyof typeof CHAPTERS, Theme>> = {
  flight: {
    sky: ['#ffb894', '#ffeccf'],
    skyline: 'hills',
    distance: '#e8907f',
    cover: ['#6fd6b4', '#35a88f'],
    hasPlants: true,
  },
  walls: {
    sky: ['#ffb0a0', '#ffe8c6'],
    skyline: 'roofs',
    distance: '#d9838a',
    cover: ['#ff9a76', '#d9634f'],
    hasPlants: false,
  },
  spikes: {
    sky: ['#ffa982', '#ffe3b0'],
    skyline: 'peaks',
    distance: '#d97a68',
    cover: ['#d3a2e6', '#9f6cc0'],
    hasPlants: true,
  },
  fixedArrows: {
    sky: ['#f5b48f', '#ffe9c9'],
    skyline: 'chimneys',
    distance: '#bd8585',
    cover: ['#b9c2dc', '#7f88ab'],
    hasPlants: false,
  },
  mist: {
    sky: ['#e6b9c9', '#ffe9d6'],
    skyline: 'waves',
    distance: '#8f9bd1',
    cover: ['#7fd0d9', '#459cb3'],
    hasPlants: true,
  },
  keys: {
    sky: ['#dc9fbd', '#ffd9b3'],
    skyline: 'towers',
    distance: '#9c6aa6',
    cover: ['#f2c879', '#c4923f'],
    hasPlants: false,
  },
};

/** A host's levels have no chapters, and take the themes in turn. */
export function themeOf({ chapter }: ArrowLevel, index: number): Theme {
  const names = Object.keys(CHAPTERS) as (keyof typeof CHAPTERS)[];
  const name = names.find((each) => CHAPTERS[each] === chapter) ?? names[index % names.length];
  return THEMES[name ?? 'flight'];
}
