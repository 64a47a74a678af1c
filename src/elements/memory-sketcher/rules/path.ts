/** SVG path data as strokes. The browser can do this too, but scripts and tests have none. */
import { ContentError, quote, type Place } from '../../../core/model/index.js';
import { arc, bezier } from './curves.js';
import { between, type Dot, type Drawing } from './strokes.js';

export const MOST_DOTS = 200_000;

const CORNER: Dot = [0, 0];

const COMMAND = /[\s,]*([MZLHVCSQTA])/iy;
const NUMBER = /[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy;
/** Minifiers run an arc's flags together with what follows them. */
const FLAG = /[\s,]*([01])/y;

export function tooDetailed(place: Place): ContentError {
  return new ContentError('it is too detailed: the limit is 200,000 points.', place);
}

export function ellipsePath(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 0 1 ${2 * across} 0a${across} ${down} 0 0 1 ${-2 * across} 0z`;
}

/** With `warn`, a fault ends the path and is reported there, as a browser draws up to it. */
export function readPath(path: string, place: Place, warn?: (message: string) => void): Drawing {
  const strokes: Dot[][] = [];
  try {
    trace(path, place, strokes);
  } catch (error) {
    if (!warn || !(error instanceof PathFault)) throw error;
    warn(error.message);
  }
  return strokes.filter((stroke) => stroke.length > 1);
}

class PathFault extends ContentError {}

function trace(path: string, place: Place, strokes: Dot[][]): void {
  const data = path.trimEnd();
  let offset = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = offset;
    const found = pattern.exec(data)?.[1];
    if (found !== undefined) offset = pattern.lastIndex;
    return found;
  };
  const fault = (wanted: string): ContentError => {
    const rest = data.slice(offset).trim();
    return new PathFault(
      `expected ${wanted}, but ${rest ? `found ${quote(rest)}` : 'the path ends'}.`,
      [...place, `character ${offset + 1}`],
    );
  };
  const number = (pattern = NUMBER): number => {
    const found = Number(take(pattern));
    if (!Number.isFinite(found)) throw fault('a number');
    return found;
  };

  let pen = CORNER;
  /** What the command's numbers are measured from. */
  let origin = CORNER;
  /** The last curve's last control point, which a smooth curve of the same kind mirrors. */
  let handle: { kind: string; at: Dot } | undefined;
  let previous: typeof handle;
  const dot = (): Dot => [origin[0] + number(), origin[1] + number()];
  const mirrored = (of: string): Dot =>
    previous?.kind === of ? between(previous.at, pen, 2) : pen;
  const curve = (of: string, ...controls: Dot[]): Dot[] => {
    handle = { kind: of, at: controls.at(-2) ?? pen };
    return bezier([pen, ...controls]);
  };
  const draw: Record<string, () => Dot[]> = {
    M: () => [dot()],
    L: () => [dot()],
    H: () => [[origin[0] + number(), pen[1]]],
    V: () => [[pen[0], origin[1] + number()]],
    C: () => curve('C', dot(), dot(), dot()),
    S: () => curve('C', mirrored('C'), dot(), dot()),
    Q: () => curve('Q', dot(), dot()),
    T: () => curve('Q', mirrored('Q'), dot()),
    A: () => {
      const shape = {
        radii: [number(), number()] as const,
        degrees: number(),
        large: number(FLAG) === 1,
        clockwise: number(FLAG) === 1,
      };
      return arc(pen, dot(), shape);
    },
    Z: () => strokes.at(-1)?.slice(0, 1) ?? [],
  };

  let command: string | undefined;
  let count = 0;
  while (offset < data.length) {
    command = take(COMMAND) ?? command;
    const kind = command?.toUpperCase();
    if (!kind || (strokes.length === 0 && kind !== 'M'))
      throw fault(strokes.length > 0 ? 'a command' : '"M"');
    origin = command === kind ? CORNER : pen;
    previous = handle;
    handle = undefined;
    const dots = draw[kind]?.() ?? [];
    if ((count += dots.length) > MOST_DOTS) throw tooDetailed(place);
    if (kind === 'M') strokes.push([]);
    strokes.at(-1)?.push(...dots);
    pen = dots.at(-1) ?? pen;
    // More numbers repeat the command; after a move they are lines, and after a close a fault.
    if (kind === 'M') command = command === 'M' ? 'L' : 'l';
    if (kind === 'Z') {
      strokes.push([pen]);
      command = undefined;
    }
  }
}
