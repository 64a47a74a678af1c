/** How each tile looks. */
import type { BufferGeometry } from 'three';
import { lerp } from '../../../core/model/index.js';
import { geometryOf } from '../../../core/stage/index.js';
import { TILE, type Tile } from '../rules/tiles.js';
import type { Glow } from './glow-layer.js';
import { COLOURS } from './palette.js';
import { angledSpring, BEAM_HEIGHT, blockShape, laserPosts, spring } from './shapes.js';

/** Tiles that share one are drawn in one call. */
export interface Solid {
  readonly shape: () => BufferGeometry;
  readonly paint: 'block' | 'hardware';
}

type Light = Omit<Glow, 'at'>;

interface TileLook {
  readonly solid?: Solid;
  /** How far its solid is turned, in radians. */
  readonly slant?: number;
  /** `lasers` and `portals` fade from 0 for off to 1 for on. */
  readonly lights?: (board: { lasers: number; portals: number }) => Light[];
  /** Of the sparks at a jump through it. */
  readonly colour?: number;
}

const POSTS: Solid = { shape: () => geometryOf(laserPosts), paint: 'hardware' };
const ANGLED: Solid = { shape: () => geometryOf(angledSpring), paint: 'hardware' };

const springLights = (): Light[] => [
  { shape: 'pool', size: 1.7, colour: COLOURS.spring, strength: 0.24 },
];

const laserLights = (colour: number, live: number, ...marks: Light[]): Light[] => [
  { shape: 'pool', size: 2, colour, strength: lerp(0.06, 0.4, live) },
  ...marks,
  { shape: 'laser', height: BEAM_HEIGHT, size: 1.5, colour, detail: live },
];

/** It tells a timed laser from a steady one without its colour. */
const DIAL: Light = {
  shape: 'ring',
  size: 0.75,
  colour: COLOURS.timedLaser,
  strength: 0.7,
  detail: 0.014,
};

/** Each pair has a shape as well as a colour, so that neither is needed to tell them apart. */
const portal = (colour: number, sides: number): TileLook => ({
  colour,
  lights: ({ portals }) => [{ shape: 'portal', size: 2, colour, detail: sides + portals / 2 }],
});

export const TILE_LOOKS: Readonly<Record<Tile, TileLook>> = {
  [TILE.floor]: {},
  [TILE.wall]: { solid: { shape: blockShape, paint: 'block' } },
  [TILE.start]: {
    lights: () => [
      { shape: 'ring', size: 0.55, colour: COLOURS.ball, strength: 0.25, detail: 0.012 },
    ],
  },
  [TILE.exit]: { lights: () => [{ shape: 'exit', size: 3, colour: COLOURS.exit }] },
  [TILE.laser]: { solid: POSTS, lights: () => laserLights(COLOURS.laser, 1) },
  [TILE.timedLaser]: {
    solid: POSTS,
    lights: ({ lasers }) => laserLights(COLOURS.timedLaser, lasers, DIAL),
  },
  [TILE.spring]: {
    solid: { shape: () => geometryOf(spring), paint: 'hardware' },
    lights: springLights,
  },
  [TILE.risingSpring]: { solid: ANGLED, slant: Math.PI / 4, lights: springLights },
  [TILE.fallingSpring]: { solid: ANGLED, slant: -Math.PI / 4, lights: springLights },
  [TILE.switch]: {
    lights: ({ portals }) => [
      { shape: 'switch', size: 1.8, colour: COLOURS.switch, strength: lerp(1, 0.3, portals) },
    ],
  },
  A: portal(0xb072ff, 6),
  B: portal(0x3fb9ff, 4),
  C: portal(0xff6fcb, 3),
  D: portal(0xff9a6b, 5),
};

/** The signs of the tiles whose look passes a test, as `findTiles` takes them. */
export function tilesWhere(test: (look: TileLook) => unknown): string {
  return Object.entries(TILE_LOOKS)
    .flatMap(([tile, look]) => (test(look) ? tile : []))
    .join('');
}
