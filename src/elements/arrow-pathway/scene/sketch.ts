import { BufferAttribute, BufferGeometry } from 'three';
import { range } from '../../../core/model/maths.js';
import { COLOURS, tintOf } from './palette.js';

export type Spot = readonly [x: number, y: number];
/** Every corner of a shape can be seen from its first, so that a fan of triangles fills it. */
export type Shape = readonly Spot[];

export const LINE_WIDTH = 0.055;

export function box(left: number, top: number, width: number, height: number): Shape {
  const [right, bottom] = [left + width, top + height];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** Part of a circle, in turns clockwise from its right. */
export function arc(x: number, y: number, radius: number, from = 0, to = 1): Shape {
  const steps = Math.ceil(Math.abs(to - from) * Math.min(48, 8 + radius * 60));
  return range(steps + 1).map((step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / steps);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export function roundBox(
  left: number,
  top: number,
  width: number,
  height: number,
  radius: number,
): Shape {
  const corners = box(left + radius, top + radius, width - 2 * radius, height - 2 * radius);
  return corners.flatMap(([x, y], corner) => arc(x, y, radius, (corner + 2) / 4, (corner + 3) / 4));
}

/** A door or a window: round at the top, and `width` wide about `x`. */
export function arch(x: number, top: number, width: number, bottom: number): Shape {
  const radius = width / 2;
  return [...arc(x, top + radius, radius, 0.5, 1), [x + radius, bottom], [x - radius, bottom]];
}

/** Flat shapes painted one over another, as a single geometry. Units are cells, and y runs down. */
export class Sketch {
  readonly #positions: number[] = [];
  readonly #colours: number[] = [];
  #origin: Spot = [0, 0];

  /** What is painted next is measured from here. */
  at(x: number, y: number): this {
    this.#origin = [x, y];
    return this;
  }

  /** With a list of colours, each corner has its own. */
  fill(shape: Shape, colour: string | readonly string[], opacity = 1): this {
    const tints = typeof colour === 'string' ? [tintOf(colour)] : colour.map(tintOf);
    const addCorner = (index: number): void => {
      const spot = shape[index];
      const tint = tints[index % tints.length];
      if (!spot || !tint) return;
      this.#positions.push(this.#origin[0] + spot[0], this.#origin[1] + spot[1], 0);
      this.#colours.push(tint.r, tint.g, tint.b, opacity);
    };
    for (let corner = 2; corner < shape.length; corner++) {
      addCorner(0);
      addCorner(corner - 1);
      addCorner(corner);
    }
    return this;
  }

  /** An open line with round ends. */
  line(spots: Shape, colour: string, width = LINE_WIDTH): this {
    spots.forEach(([x, y], index) => {
      const [lastX, lastY] = spots[index - 1] ?? [];
      if (lastX === undefined || lastY === undefined) return;
      const turn = Math.atan2(y - lastY, x - lastX) / (2 * Math.PI);
      const tail = arc(lastX, lastY, width / 2, turn + 0.25, turn + 0.75);
      this.fill([...tail, ...arc(x, y, width / 2, turn - 0.25, turn + 0.25)], colour);
    });
    return this;
  }

  outline(shape: Shape, colour: string, width = LINE_WIDTH): this {
    return this.line([...shape, ...shape.slice(0, 1)], colour, width);
  }

  /** A shape with an ink line round the outside. */
  inked(shape: Shape, colour: string, width = LINE_WIDTH): this {
    return this.outline(shape, COLOURS.ink, 2 * width).fill(shape, colour);
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(this.#colours), 4));
  }
}
