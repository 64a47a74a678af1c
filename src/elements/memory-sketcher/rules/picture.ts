import { ContentError, fingerprintOf, type Level, type Place } from '../../../core/model/index.js';
import { boundsOf, lengthOf, rounded, simplify, type Drawing } from './strokes.js';

export interface Picture extends Level {
  readonly strokes: Drawing;
  /** Made from the author's source and not the strokes, which may be traced finer some day. */
  readonly id: string;
}

/** The share of the drawing area that a fitted picture spans. */
const FITTED_SIZE = 0.76;
const MOST_STROKES = 500;
/** In widths of the drawing area. */
const MOST_LINE = 30;
const FINEST_DETAIL = 0.0008;

/** Centres strokes of any size on the paper. */
export function fitToPaper(strokes: Drawing): Drawing {
  const { x, y, width, height } = boundsOf(strokes.flat());
  const scale = FITTED_SIZE / Math.max(width, height);
  return strokes.map((stroke) =>
    stroke.map((dot) => [0.5 + (dot[0] - x) * scale, 0.5 + (dot[1] - y) * scale]),
  );
}

/** Checks strokes that are on the paper, and makes a level of them. */
export function toPicture(source: string, strokes: Drawing, place: Place): Picture {
  const line = strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0);
  if (!(line > 0)) throw new ContentError('it has no lines to draw.', place);
  if (strokes.length > MOST_STROKES) {
    throw new ContentError(
      `it is too detailed: it has ${strokes.length} lines, and the limit is ${MOST_STROKES}.`,
      place,
    );
  }
  if (line > MOST_LINE) {
    throw new ContentError(
      `it is too detailed: its lines are ${Math.ceil(line)} paper widths long, and the limit is ${MOST_LINE}.`,
      place,
    );
  }
  const simple = strokes.map((stroke) => rounded(simplify(stroke, FINEST_DETAIL)));
  return { id: fingerprintOf(source.trim().replace(/\s+/g, ' ')), strokes: simple };
}
