import {
  BoxGeometry,
  CylinderGeometry,
  Euler,
  Matrix4,
  SphereGeometry,
  type BufferGeometry,
} from 'three';
import { coloured, merged } from '../../../core/stage/merge.js';
import type { Triple } from '../world/plan.js';

const UPRIGHT: Triple = [0, 0, 0];
/** Turns a cylinder into a disc that faces the room. */
export const FACING: Triple = [Math.PI / 2, 0, 0];

/** Gathers coloured primitives, each placed by its middle, into one geometry. */
export class Kit {
  readonly #parts: BufferGeometry[] = [];
  #frame = new Matrix4();
  #vertices = 0;

  /** How many the geometry has so far, which marks where the next part will begin. */
  get vertices(): number {
    return this.#vertices;
  }

  box(size: Triple, at: Triple, colour: number, turn?: Triple): void {
    this.add(new BoxGeometry(...size), at, colour, turn);
  }

  cylinder(
    [top, bottom, height, sides = 10]: readonly [number, number, number, number?],
    at: Triple,
    colour: number,
    turn?: Triple,
  ): void {
    this.add(new CylinderGeometry(top, bottom, height, sides), at, colour, turn);
  }

  ball(radii: number | Triple, at: Triple, colour: number, turn?: Triple): void {
    const [x, y, z] = typeof radii === 'number' ? [radii, radii, radii] : radii;
    const sides = Math.max(x, y, z) < 0.08 ? 6 : 10;
    this.add(new SphereGeometry(1, sides, sides * 0.7).scale(x, y, z), at, colour, turn);
  }

  add(shape: BufferGeometry, at: Triple, colour: number, turn = UPRIGHT): void {
    this.#vertices += (shape.index ?? shape.getAttribute('position')).count;
    shape.deleteAttribute('uv').applyMatrix4(this.#frameAt(at, turn));
    this.#parts.push(coloured(shape, colour));
  }

  /** What `build` adds is placed from this point, and turned with it. */
  group(at: Triple, turn: Triple, build: () => void): void {
    const outer = this.#frame;
    this.#frame = this.#frameAt(at, turn);
    build();
    this.#frame = outer;
  }

  toGeometry(): BufferGeometry {
    return merged(this.#parts);
  }

  #frameAt(at: Triple, turn: Triple): Matrix4 {
    const local = new Matrix4().makeRotationFromEuler(new Euler(...turn)).setPosition(...at);
    return local.premultiply(this.#frame);
  }
}

/** Calls back for the left side, then the right. */
export function bothSides(build: (side: number) => void): void {
  build(-1);
  build(1);
}

export function geometryOf(build: (kit: Kit) => void): BufferGeometry {
  const kit = new Kit();
  build(kit);
  return kit.toGeometry();
}
