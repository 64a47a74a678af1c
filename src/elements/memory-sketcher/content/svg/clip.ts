/** Cuts outlines to what their clip paths leave visible. */
import type { Job } from '../../../../core/model/index.js';
import { between, boundsOf, distance, segmentsOf } from '../../rules/strokes.js';
import type { Dot, Drawing, Stroke } from '../../rules/strokes.js';

/** The inside of one shape. */
export interface Region {
  /** Each ends where it begins. */
  readonly rings: Drawing;
  readonly isEvenOdd: boolean;
}

/** It shows what is inside any of its regions. */
export type Clip = readonly Region[];

/** As a share of a line's size, or of its clip's: nearer than this to an edge is on it. */
const ON_THE_EDGE = 0.0005;

export function regionOf(strokes: Drawing, rule: string | undefined): Region {
  const close = (stroke: Stroke): Stroke => {
    const [first, last] = [stroke[0], stroke.at(-1)];
    return first && last && distance(first, last) > 0 ? [...stroke, first] : stroke;
  };
  return { rings: strokes.map(close), isEvenOdd: rule === 'evenodd' };
}

/** A shape's lines within all the clips and, where it has a `fill`, the edges that they cut it to. */
export function* clipped(
  lines: Drawing,
  fill: Region | undefined,
  clips: readonly Clip[],
): Job<Drawing> {
  let shown = lines;
  if (fill && clips.length > 0) {
    const edges = clips.flat().flatMap(({ rings }) => rings);
    // Both sides, as an edge that runs along the shape's own is among its lines already.
    shown = shown.concat(yield* within(edges, [fill], 'every'));
  }
  for (const clip of clips) shown = yield* within(shown, clip, 'some');
  return shown;
}

/** The stretches of line that have the clip on `some` side of them, or on `every` side. */
function* within(strokes: Drawing, clip: Clip, sides: 'some' | 'every'): Job<Drawing> {
  const edges = clip.map(({ rings }) => rings.flatMap(segmentsOf));
  const allEdges = edges.flat();
  const clipBounds = boundsOf(allEdges.flat());
  const isInside = (dot: Dot): boolean =>
    clip.some(({ isEvenOdd }, index) => {
      const turns = windingOf(edges[index] ?? [], dot);
      return (isEvenOdd ? turns % 2 : turns) !== 0;
    });
  const stretches: Dot[][] = [];
  for (const stroke of strokes) {
    const { width, height } = boundsOf(stroke);
    const size = Math.min(width + height, clipBounds.width + clipBounds.height);
    let stretch: Dot[] | undefined;
    for (const [from, to] of segmentsOf(stroke)) {
      const step = (ON_THE_EDGE * size) / distance(from, to) || 0;
      if (step === Infinity) continue; // A repeated point. A lone dot has a step of 0, and is kept.
      const [across, down] = [(to[1] - from[1]) * step, (from[0] - to[0]) * step];
      let start = from;
      for (const end of [...crossingsOf(from, to, allEdges), to]) {
        const [x, y] = between(start, end, 0.5);
        if (![1, -1][sides]((side) => isInside([x + side * across, y + side * down])))
          stretch = undefined;
        else if (stretch) stretch.push(end);
        else stretches.push((stretch = [start, end]));
        start = end;
        yield;
      }
    }
  }
  return stretches;
}

export function encloses(ring: Stroke, dots: readonly Dot[]): boolean[] {
  const edges = segmentsOf(ring);
  return dots.map((dot) => windingOf(edges, dot) !== 0);
}

/** Not by its area, which is nothing for a shape that crosses itself evenly, such as an hourglass. */
export function hasInside(stroke: Stroke): boolean {
  const [first = [0, 0]] = stroke;
  return segmentsOf(stroke).some(([from, to]) => sideOf(from, to, first) !== 0);
}

type Edge = readonly [from: Dot, to: Dot];

/** Above 0 on one side of the line, and below on the other; it grows with the distance. */
function sideOf(from: Dot, to: Dot, dot: Dot): number {
  return (to[0] - from[0]) * (dot[1] - from[1]) - (to[1] - from[1]) * (dot[0] - from[0]);
}

function windingOf(edges: readonly Edge[], dot: Dot): number {
  let turns = 0;
  for (const [from, to] of edges) {
    const way = Number(to[1] > dot[1]) - Number(from[1] > dot[1]);
    if (way * sideOf(from, to, dot) > 0) turns += way;
  }
  return turns;
}

/** Where edges cross a segment, in order along it. */
function crossingsOf(from: Dot, to: Dot, edges: readonly Edge[]): Dot[] {
  const shares = new Set<number>();
  for (const [first, second] of edges) {
    const [before, after] = [sideOf(first, second, from), sideOf(first, second, to)];
    if (before * after < 0 && sideOf(from, to, first) * sideOf(from, to, second) <= 0)
      shares.add(before / (before - after));
  }
  return [...shares].sort((one, other) => one - other).map((share) => between(from, to, share));
}
