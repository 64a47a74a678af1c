/** Pure: the rules' contract, the session, saves and the readers of content. */
export { ContentError, describeProblem, messageOf, quote, type Place } from './content-error.js';
export { selectLevels, toCourse, type Course } from './course.js';
export { cellPlace, type GridFormat } from './grid-reader/format.js';
export { readGrid } from './grid-reader/from-json.js';
export { readGridLevels, requireOne, requireTile, type PlacedGrid } from './grid-reader/index.js';
export {
  DIRECTIONS,
  findTiles,
  hasTile,
  isDirection,
  neighbour,
  OFFSETS,
  OPPOSITE,
  sameCell,
  sizeOf,
  stepWithin,
  tileAt,
  type Cell,
  type Direction,
  type Grid,
} from './grid.js';
export { finish, type Job } from './job.js';
export {
  looksLikeJson,
  readChoice,
  readCommonFields,
  readFields,
  readKnownFields,
  readList,
  readNumber,
  readString,
  readText,
  type NumberRange,
} from './json-fields.js';
export { parseJson } from './json-syntax.js';
export { isList, isObject, type Json, type JsonObject } from './json.js';
export { levelPlace } from './level-place.js';
export { clamp, lerp, range, toNumber } from './maths.js';
export { fingerprintOf, Random } from './random.js';
export type { Content, GameTypes, Level, Rules, Standing, Step } from './rules.js';
export { blankSave, readSave, type GameSave } from './save.js';
export { Session, type Change } from './session.js';
export { cleanText, MAX_CONTENT_BYTES, tooLarge } from './source-text.js';
export { fillBlanks, localise, type Blanks, type Strings, type Text } from './text.js';
export { tipFor } from './tips.js';
