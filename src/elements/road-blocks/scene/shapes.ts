/** The board's solid pieces, made of primitives. One unit is one cell. */
import {
  Float32BufferAttribute,
  LatheGeometry,
  TorusGeometry,
  Vector2,
  type BufferGeometry,
} from 'three';
import { range } from '../../../core/model/index.js';
import type { Kit } from '../../../core/stage/index.js';
import { COLOURS } from './palette.js';

type Profile = readonly (readonly [outwards: number, up: number])[];

export const BLOCK_HEIGHT = 0.5;
export const RIM_WIDTH = 0.3;
export const RIM_DEPTH = 0.34;
export const BEAM_HEIGHT = 0.2;

const STEEL = 0x6d768c;

function lathe(profile: Profile, sides: number, stretch = 1): LatheGeometry {
  const points = profile.map(([outwards, up]) => new Vector2(outwards * stretch, up));
  return new LatheGeometry(points, sides, Math.PI / sides);
}

/** A cube whose top is bevelled nearly to a pyramid: dark at the foot, and worn bright on its edges. */
export function blockShape(): BufferGeometry {
  const rings: [outwards: number, up: number, brightness: number][] = [
    [0.475, 0, 0.3],
    [0.475, 0.26, 0.8],
    [0.465, 0.28, 1.5],
    [0.452, 0.292, 0.62],
    [0.275, BLOCK_HEIGHT - 0.018, 1.05],
    [0.26, BLOCK_HEIGHT, 2.4],
    [0.238, BLOCK_HEIGHT, 1],
    [0, BLOCK_HEIGHT, 0.8],
  ];
  const geometry = lathe(
    rings.map(([outwards, up]) => [outwards, up]),
    4,
    Math.SQRT2,
  );
  const shades = range(5).flatMap(() => rings.flatMap(([, , shade]) => [shade, shade, shade]));
  return geometry.setAttribute('color', new Float32BufferAttribute(shades, 3));
}

/** A profile swept round a board's edge, with rounded corners. */
function surround(profile: Profile, width: number, height: number): BufferGeometry {
  const geometry = lathe(profile, 24);
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, z] = [position.getX(vertex), position.getZ(vertex)];
    position.setX(vertex, x + (Math.sign(x) * width) / 2);
    position.setZ(vertex, z + (Math.sign(z) * height) / 2);
  }
  return geometry;
}

const RIM_TOP: Profile = [
  [RIM_WIDTH, 0.17],
  [RIM_WIDTH - 0.07, 0.24],
  [0.04, 0.24],
  [0.001, 0.2],
  [0.001, 0],
];

export function rimShape(width: number, height: number): BufferGeometry {
  return surround([[RIM_WIDTH - 0.08, -RIM_DEPTH], [RIM_WIDTH, -0.2], ...RIM_TOP], width, height);
}

/** What is above the floor, and so casts a shadow on it. */
export const rimTopShape = (width: number, height: number): BufferGeometry =>
  surround(RIM_TOP, width, height);

export function rimLightShape(width: number, height: number): BufferGeometry {
  return surround(
    [
      [0.125, 0.245],
      [0.075, 0.245],
    ],
    width,
    height,
  );
}

/** Four posts, between which the beams cross. */
export function laserPosts(kit: Kit): void {
  for (const x of [-0.37, 0.37])
    for (const z of [-0.37, 0.37]) kit.cylinder([0.055, 0.085, 0.28, 8], [x, 0.14, z], STEEL);
}

/** A pinball bumper: a coil under a cap. */
export function spring(kit: Kit): void {
  kit.cylinder([0.4, 0.44, 0.06, 24], [0, 0.03, 0], STEEL);
  kit.cylinder([0.2, 0.2, 0.36, 12], [0, 0.18, 0], 0x161a24);
  [0.11, 0.21, 0.31].forEach((up, turn) => {
    const ring = new TorusGeometry(0.33 - turn * 0.025, 0.036, 6, 24);
    kit.add(ring, [0, up, 0], COLOURS.spring, [Math.PI / 2 + 0.09, 0, 0]);
  });
  kit.cylinder([0.2, 0.25, 0.06, 24], [0, 0.4, 0], STEEL);
  kit.cylinder([0.1, 0.1, 0.02, 16], [0, 0.435, 0], COLOURS.spring);
}

/** A coil stretched between two posts, along x. */
export function angledSpring(kit: Kit): void {
  for (const x of [-0.5, 0.5]) kit.cylinder([0.095, 0.125, 0.34, 12], [x, 0.17, 0], STEEL);
  kit.box([1, 0.07, 0.07], [0, 0.2, 0], COLOURS.spring);
  const ring = new TorusGeometry(0.12, 0.036, 6, 12);
  for (let turn = -3; turn <= 3; turn++)
    kit.add(ring, [turn * 0.112, 0.2, 0], COLOURS.spring, [0, Math.PI / 2 + 0.3, 0]);
}
