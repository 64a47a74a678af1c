/** How well a drawing matches a picture. docs/memory-sketcher.md gives the method and its figures. */
import { clamp, lerp } from '../../../core/model/index.js';
import { inkOf, mean, sample, totalWeight, type Sample } from './samples.js';
import { between, boundsOf, distance, type Dot, type Drawing } from './strokes.js';

/** A short piece of line. */
export interface Piece {
  readonly from: Dot;
  readonly to: Dot;
  /** It found a piece of the other drawing. */
  readonly isMatched: boolean;
}

export interface Comparison {
  /** A whole number from 0 to 100. */
  readonly accuracy: number;
  /** The picture, moved onto the drawing by as much as was forgiven. */
  readonly target: readonly Piece[];
  readonly drawing: readonly Piece[];
}

type Curve = readonly (readonly [x: number, y: number])[];

const cosine = (degrees: number): number => Math.cos((degrees * Math.PI) / 180);

/** Distances are shares of the picture's size, which is taken to be at least this. */
const SMALLEST_SIZE = 0.4;
const OUT_OF_REACH = 0.2;
/** Credit for lying near a line: nearly full for a good memory, and full only for a true hand. */
const BY_DISTANCE: Curve = [
  [0.006, 1],
  [0.065, 0.86],
  [OUT_OF_REACH, 0],
];
const CROSSING = cosine(34);
/** Credit for running the same way. This is what tells a square from a circle. */
const BY_DIRECTION: Curve = [
  [CROSSING, 0],
  [cosine(14), 1],
];
/** From the share matched to the score: a scribble matches about half of a busy picture by chance. */
const GRADES: Curve = [
  [0, 0],
  [0.56, 36],
  [0.78, 80],
  [1, 100],
];
/** In picture sizes: a square's outline. Longer pictures are busy. */
const PLAIN_LENGTH = 4;
const FREE_INK = 1.25;
const FORGIVEN_SHIFT = 0.07;
const FORGIVEN_SCALE = 1.16;

export function accuracy(target: Drawing, drawing: Drawing): number {
  return compare(target, drawing).accuracy;
}

/** As a whole percentage. */
export function shareUnmatched(pieces: readonly Piece[]): number {
  return Math.round(
    (100 * pieces.filter(({ isMatched }) => !isMatched).length) / (pieces.length || 1),
  );
}

export function compare(target: Drawing, drawing: Drawing): Comparison {
  const { width, height } = boundsOf(target.flat());
  const size = Math.max(width, height, SMALLEST_SIZE);
  const wanted = sample(target, size);
  const drawn = sample(drawing, size);
  // A busy picture has a line near every spot, so it has to be matched more closely.
  const reach = size * Math.min(1, ((PLAIN_LENGTH * size) / totalWeight(wanted)) ** 0.4);
  const tries = placements(wanted, drawn).map((placed) => match(placed, drawn, reach, size));
  return tries.reduce((best, next) => (next.accuracy > best.accuracy ? next : best));
}

/** The picture where it is, and moved and resized towards the drawing by as much as is forgiven. */
function placements(wanted: Sample[], drawn: Sample[]): Sample[][] {
  if (wanted.length === 0 || drawn.length === 0) return [wanted];
  const moved = [byOutline, byMass].map((measure) => {
    const [from, to] = [measure(wanted), measure(drawn)];
    const scale = clamp(to.radius / from.radius || 1, 1 / FORGIVEN_SCALE, FORGIVEN_SCALE);
    const share = Math.min(1, FORGIVEN_SHIFT / distance(from.centre, to.centre));
    const centre = between(from.centre, to.centre, share);
    const move = ([x, y]: Dot): Dot => [
      centre[0] + (x - from.centre[0]) * scale,
      centre[1] + (y - from.centre[1]) * scale,
    ];
    return wanted.map((each): Sample => {
      const [x, y] = move([each.x, each.y]);
      return {
        from: move(each.from),
        to: move(each.to),
        x,
        y,
        across: each.across,
        down: each.down,
        weight: each.weight,
      };
    });
  });
  return [wanted, ...moved];
}

function byOutline(samples: readonly Sample[]): { centre: Dot; radius: number } {
  const { x, y, width, height } = boundsOf(samples.map(({ x, y }) => [x, y]));
  return { centre: [x, y], radius: Math.hypot(width, height) };
}

function byMass(samples: readonly Sample[]): { centre: Dot; radius: number } {
  const centre: Dot = [mean(samples, ({ x }) => x), mean(samples, ({ y }) => y)];
  return { centre, radius: Math.sqrt(mean(samples, ({ x, y }) => distance([x, y], centre) ** 2)) };
}

function match(
  wanted: readonly Sample[],
  drawn: readonly Sample[],
  reach: number,
  size: number,
): Comparison {
  const farthest = (OUT_OF_REACH * reach) ** 2;
  const found = new Float64Array(wanted.length);
  const justified = new Float64Array(drawn.length);
  wanted.forEach((line, lineIndex) => {
    drawn.forEach((ink, inkIndex) => {
      const squared = (line.x - ink.x) ** 2 + (line.y - ink.y) ** 2;
      if (squared >= farthest) return;
      const isDot = (!line.across && !line.down) || (!ink.across && !ink.down);
      const alignment = isDot ? 1 : Math.abs(line.across * ink.across + line.down * ink.down);
      if (alignment <= CROSSING) return;
      const fit = along(BY_DISTANCE, Math.sqrt(squared) / reach) * along(BY_DIRECTION, alignment);
      found[lineIndex] = Math.max(found[lineIndex] ?? 0, fit);
      justified[inkIndex] = Math.max(justified[inkIndex] ?? 0, fit);
    });
  });

  const recall = mean(wanted, (_, index) => found[index] ?? 0);
  const precision = mean(drawn, (_, index) => justified[index] ?? 0);
  const harmonic = (2 * recall * precision) / (recall + precision) || 0;
  const thrift = Math.min(1, (FREE_INK * inkOf(wanted, size)) / inkOf(drawn, size)) || 0;
  return {
    accuracy: Math.round(along(GRADES, harmonic * thrift)),
    target: toPieces(wanted, found),
    drawing: toPieces(drawn, justified),
  };
}

/** Each is judged with its neighbours, so that the overlay shows stretches of line and not specks. */
function toPieces(samples: readonly Sample[], matches: Float64Array): Piece[] {
  return samples.map(({ from, to }, index) => {
    const stretch = matches.subarray(Math.max(0, index - 4), index + 5);
    return {
      from,
      to,
      isMatched: stretch.reduce((sum, fit) => sum + fit, 0) / stretch.length >= 0.5,
    };
  });
}

/** The value at `x` on straight lines through the knots, and level beyond their ends. */
function along(knots: Curve, x: number): number {
  let last: Curve[number] | undefined;
  for (const knot of knots) {
    if (x <= knot[0])
      return last ? lerp(last[1], knot[1], (x - last[0]) / (knot[0] - last[0])) : knot[1];
    last = knot;
  }
  return last?.[1] ?? 0;
}
