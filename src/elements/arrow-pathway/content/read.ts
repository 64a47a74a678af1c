/** A host's own levels. */
import {
  cellPlace,
  clamp,
  ContentError,
  DIRECTIONS,
  findTiles,
  isDirection,
  isList,
  quote,
  readGrid,
  readGridLevels,
  readList,
  readString,
  requireOne,
  requireTile,
  type Content,
  type GridFormat,
  type Job,
  type Json,
  type Place,
  type PlacedGrid,
} from '../../../core/model/index.js';
import { type ArrowLevel } from '../rules/level.js';
import { TILE } from '../rules/tiles.js';
import { search, STEP_LIMIT, type Verdict } from '../rules/solver.js';

const MAX_ARROWS = 8;
/** In characters, however they are written. */
const LONGEST_ARROWS = 2000;
const FORMAT: GridFormat = {
  tiles: Object.values(TILE).join('') + DIRECTIONS.join(''),
  properties: ['arrows'],
  maxSide: 16,
  maxLevels: 500,
};
const ARROW_SIGNS: Readonly<Record<string, string>> = { '↑': 'U', '→': 'R', '↓': 'D', '←': 'L' };

/** What all the levels' searches may take together before the game is shown. */
export const STEPS_ON_LOADING = 2 * STEP_LIMIT;

/** A search first maps its level, at a cost of its cells times its ways to turn. This is about a second's worth. */
const MAPPING_ON_LOADING = 120_000;

/** What searches have settled, so that no level is searched twice. */
export const verdicts = new WeakMap<ArrowLevel, Verdict>();

/** The levels share `steps`. One that needs more than its share, or is far down a huge pack, is searched when it opens. */
export function* readContent(text: string, steps: number): Job<Content<ArrowLevel>> {
  const { levels: drafts, ...rest } = readGridLevels(text, FORMAT);
  const checked: { level: ArrowLevel; place: Place }[] = [];
  for (const draft of drafts) {
    const { name, date, grid, properties, place } = draft;
    checkPieces(draft);
    const arrows = readArrows(properties.arrows, place);
    requireTile(draft, TILE.exit, 'exit');
    checked.push({ level: { ...(name && { name }), ...(date && { date }), grid, arrows }, place });
  }
  const share = clamp(steps / checked.length, 0, STEP_LIMIT);
  let mapping = steps < Infinity ? MAPPING_ON_LOADING : Infinity;
  for (const { level, place } of checked) {
    mapping -= level.grid.join('').length * (1 + new Set(level.arrows).size);
    if (mapping < 0) break;
    const verdict = yield* search(level, share);
    if (verdict.kind === 'unsolvable') throw unsolvable(level, place);
    if (verdict.kind === 'solved' || share === STEP_LIMIT) verdicts.set(level, verdict);
  }
  return { levels: checked.map(({ level }) => level), ...rest };
}

export function unsolvable({ arrows }: ArrowLevel, place: Place): ContentError {
  const reason = arrows
    ? `no placing of its arrows (${Array.from(arrows).join(' ')}) takes the cube to the exit.`
    : 'it has no arrows. Give them as "arrows: U R R", or in JSON as "arrows": "URR".';
  return new ContentError(`it is unsolvable: ${reason}`, place);
}

/** One level, with its grid and arrows in any of their JSON forms. */
export function readLevel({ grid: rows, arrows }: { grid: Json; arrows?: Json }): ArrowLevel {
  const place = ['level'];
  const grid = readGrid(rows, FORMAT, place);
  checkPieces({ grid, place });
  return { grid, arrows: readArrows(arrows, place) };
}

function checkPieces(level: PlacedGrid): void {
  const { grid, place } = level;
  requireOne(level, TILE.start, 'start');
  const [, secondKey] = findTiles(grid, TILE.key);
  if (!secondKey) return;
  throw new ContentError('a second key (K); a level has one at most.', cellPlace(place, secondKey));
}

function readArrows(value: Json | undefined, level: Place): string {
  const place = [...level, 'arrows'];
  const list = isList(value) ? readList(value, place, LONGEST_ARROWS) : [value ?? ''];
  const typed = list.map((each) => readString(each, place)).join(' ');
  if (typed.length > LONGEST_ARROWS)
    throw new ContentError(`this is far too long; the limit is ${MAX_ARROWS} arrows.`, place);
  const words = typed.split(/[\s,;"]+/);
  const arrows = words.flatMap((word) => {
    const letters = Array.from(
      word
        .normalize('NFKC')
        .toUpperCase()
        .replace(/^(UP|RIGHT|DOWN|LEFT)$/, (name) => name.charAt(0)),
      (sign) => ARROW_SIGNS[sign] ?? sign,
    );
    if (letters.every(isDirection)) return letters;
    throw new ContentError(`unknown arrow ${quote(word)}. The arrows are U R D L`, place);
  });
  if (arrows.length <= MAX_ARROWS) return arrows.join('');
  throw new ContentError(`there are ${arrows.length}, and the limit is ${MAX_ARROWS}.`, place);
}
