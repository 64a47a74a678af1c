import { BufferAttribute, BufferGeometry } from 'three';
import { range } from '../../../core/model/index.js';
import { COLOURS, tintOf } from './palette.js';

export type Spot = readonly [x: number, y: number];
/** Every corner of a shape can be seen from its first, so that a fan of triangles fills it. */
export type Shape = readonly Spot[];

const LINE_WIDTH = 0.055;
/** In turns. A corner that bends less needs no rounding. */
const SLIGHT_BEND = 0.1;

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
  const steps = Math.ceil(Math.abs(to - from) * Math.min(48, 7 + radius * 50));
  return range(steps + 1).map((step) => spotOn(x, y, radius, from + ((to - from) * step) / steps));
}

export function spotOn(x: number, y: number, radius: number, turn: number): Spot {
  return [x + radius * Math.cos(2 * Math.PI * turn), y + radius * Math.sin(2 * Math.PI * turn)];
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

/** A shape that is larger by `margin` all round, with its corners rounded off. */
export function grown(shape: Shape, margin: number): Shape {
  const edges = shape.flatMap(([x, y], index) => {
    const [nextX, nextY] = shape[(index + 1) % shape.length] ?? [x, y];
    if (Math.hypot(nextX - x, nextY - y) < 1e-6) return [];
    const heading = Math.atan2(nextY - y, nextX - x) / (2 * Math.PI);
    return [{ x, y, heading, area: x * nextY - nextX * y }];
  });
  const sense = Math.sign(edges.reduce((sum, { area }) => sum + area, 0));
  const rim = edges.flatMap(({ x, y, heading }, index) => {
    const before = edges.at(index - 1)?.heading ?? heading;
    const bend = heading - before - Math.round(heading - before);
    const from = before - sense / 4;
    if (bend * sense > SLIGHT_BEND) return arc(x, y, margin, from, from + bend);
    const mitre = margin / Math.cos(bend * Math.PI);
    return [spotOn(x, y, mitre, from + bend / 2)];
  });
  return [...shape.slice(0, 1), ...rim, ...rim.slice(0, 1)];
}

/**
 * Flat shapes painted one over another, as a single geometry. Units are cells, and y runs down.
 * The core's `Kit` is for lit solids: it has no opacity, and no gradients.
 */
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

  /** A shape with an ink line round the outside. */
  inked(shape: Shape, colour: string, width = LINE_WIDTH): this {
    return this.fill(grown(shape, width), COLOURS.ink).fill(shape, colour);
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(this.#colours), 4));
  }
}
