import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Matrix3,
  Matrix4,
  PlaneGeometry,
  Sphere,
  SphereGeometry,
  Vector3,
} from 'three';

export type Triple = readonly [x: number, y: number, z: number];

const UPRIGHT: Triple = [0, 0, 0];
/** Turns a cylinder into a disc that faces +z. */
export const FACING: Triple = [Math.PI / 2, 0, 0];

const CUBE = new BoxGeometry();
const BEAD = new SphereGeometry(1, 6, 4);
const BALL = new SphereGeometry(1, 10, 7);

/**
 * Builds a model from coloured parts, as one geometry for a `Paint`. Each part
 * is its size, the place of its middle, its colour and, if it has one, its turn in radians.
 * It copies from shared shapes, as making and merging a geometry for each is several times slower.
 */
export class Kit {
  readonly #attributes = {
    position: [] as number[],
    normal: [] as number[],
    color: [] as number[],
  };
  readonly #index: number[] = [];
  readonly #pieces: BufferGeometry[] = [];
  #frame = new Matrix4();

  /** How many the geometry has so far, which marks where the next part will begin. */
  get vertices(): number {
    return this.#attributes.position.length / 3;
  }

  box(size: Triple, at: Triple, colour: number, turn?: Triple): void {
    this.add(CUBE, at, colour, turn, size);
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
    const size: Triple = typeof radii === 'number' ? [radii, radii, radii] : radii;
    this.add(Math.max(...size) < 0.08 ? BEAD : BALL, at, colour, turn, size);
  }

  /** A part of any other shape, which must be indexed. */
  add(
    shape: BufferGeometry,
    at: Triple,
    colour: number,
    turn = UPRIGHT,
    scale: Triple = [1, 1, 1],
  ): void {
    const { position, normal, color } = this.#attributes;
    const vector = new Vector3(...scale);
    const place = this.#frameAt(at, turn).scale(vector);
    const facing = new Matrix3().getNormalMatrix(place);
    const paint = new Color(colour);
    const [points, normals] = [shape.getAttribute('position'), shape.getAttribute('normal')];
    const start = this.vertices;
    for (const corner of shape.index?.array ?? []) this.#index.push(start + corner);
    for (let vertex = 0; vertex < points.count; vertex++) {
      vector.fromBufferAttribute(points, vertex).applyMatrix4(place);
      position.push(vector.x, vector.y, vector.z);
      vector.fromBufferAttribute(normals, vertex).applyNormalMatrix(facing);
      normal.push(vector.x, vector.y, vector.z);
      color.push(paint.r, paint.g, paint.b);
    }
  }

  /** What `build` adds is placed from this point, and turned with it. */
  group(at: Triple, turn: Triple, build: () => void): void {
    const outer = this.#frame;
    this.#frame = this.#frameAt(at, turn);
    build();
    this.#frame = outer;
  }

  /** What `build` adds, as a range of the whole geometry, with bounds that most rays miss. */
  piece(build: () => void): BufferGeometry {
    const { position } = this.#attributes;
    const [firstCorner, firstValue] = [this.#index.length, position.length];
    build();
    const piece = new BufferGeometry();
    piece.setDrawRange(firstCorner, this.#index.length - firstCorner);
    piece.boundingBox = new Box3().setFromArray(position.slice(firstValue));
    piece.boundingSphere = piece.boundingBox.getBoundingSphere(new Sphere());
    this.#pieces.push(piece);
    return piece;
  }

  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.#index);
    for (const [name, values] of Object.entries(this.#attributes))
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), 3));
    for (const piece of this.#pieces)
      piece.setIndex(geometry.index).setAttribute('position', geometry.getAttribute('position'));
    return geometry;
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

/** The model that `build` makes with a new kit. */
export function geometryOf(build: (kit: Kit) => void): BufferGeometry {
  const kit = new Kit();
  build(kit);
  return kit.toGeometry();
}

/** A plane that lies on the ground, facing up. */
export function flat(width = 1, depth = width, columns = 1, rows = columns): PlaneGeometry {
  return new PlaneGeometry(width, depth, columns, rows).rotateX(-Math.PI / 2);
}
