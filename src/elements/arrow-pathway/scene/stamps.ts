import {
  DoubleSide,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  type BufferGeometry,
  type Material,
} from 'three';
import type { Cell } from '../../../core/model/grid.js';
import { COLOURS, tintOf } from './palette.js';

/** From the back to the front. Nothing uses the depth buffer: a later layer covers an earlier one. */
const LAYERS = [
  'scenery',
  'board',
  'markers',
  'blocks',
  'fittings',
  'doorways',
  'shadows',
  'doors',
  'trail',
  'arrows',
  'particles',
  'cube',
  'face',
  'cursor',
] as const;

export type Layer = (typeof LAYERS)[number];

/** The cells of the largest level. */
export const MAX_CELLS = 16 * 16;

export const orderOf = (layer: Layer): number => LAYERS.indexOf(layer);

/** What every material needs in order to keep to its layer. */
export const LAYERED = { transparent: true, depthTest: false, depthWrite: false } as const;

/** For geometry from a `Sketch`. */
export const paint = (): Material =>
  new MeshBasicMaterial({
    ...LAYERED,
    vertexColors: true,
    side: DoubleSide,
    forceSinglePass: true,
  });

export interface Stamp extends Cell {
  readonly size?: number;
  /** Default: the same as `size`. */
  readonly height?: number;
  /** In radians, clockwise. */
  readonly turn?: number;
  /** Multiplies the geometry's own colours. */
  readonly tint?: string;
}

const matrix = new Matrix4();

/** Many copies of one picture in one draw call. */
export class Stamps {
  readonly mesh: InstancedMesh;

  constructor(
    geometry: BufferGeometry,
    layer: Layer,
    private readonly capacity: number,
    material = paint(),
  ) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.renderOrder = orderOf(layer);
    this.mesh.frustumCulled = false;
    // With colours from the start, all stamps share one shader and none compiles during play.
    this.mesh.setColorAt(0, tintOf(COLOURS.white));
    this.mesh.count = 0;
  }

  /** Replaces the copies. Later ones cover earlier ones. */
  show(stamps: readonly Stamp[]): void {
    const { mesh } = this;
    const shown = stamps.slice(-this.capacity);
    shown.forEach(({ x, y, size = 1, height = size, turn = 0, tint = COLOURS.white }, index) => {
      const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
      // prettier-ignore
      matrix.set(
        size * cos, -height * sin, 0, x,
        size * sin, height * cos, 0, y,
        0, 0, 1, 0,
        0, 0, 0, 1,
      );
      mesh.setMatrixAt(index, matrix);
      mesh.setColorAt(index, tintOf(tint));
    });
    mesh.count = shown.length;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}
