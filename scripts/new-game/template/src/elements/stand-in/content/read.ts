/** A host's own levels. A fault says what and where, and an unknown field gives a warning. */
import {
  COMMON_FIELDS,
  ContentError,
  levelPlace,
  parseJson,
  readCommon,
  readFields,
  readList,
  readNumber,
  readText,
  type Content,
  type Json,
} from '../../../core/model/index.js';
import { TILES, type TrackLevel } from '../rules/index.js';

const MOST_LEVELS = 100;
const ON_THE_TRACK = { min: 1, max: TILES, whole: true };

export function readContent(text: string): Content<TrackLevel> {
  const content = parseJson(text);
  const warnings: string[] = [];
  const common = readCommon(content);
  const fields = readFields(content, [...COMMON_FIELDS, 'levels'], ['content'], warnings);
  const levels = readList(fields.levels, ['levels'], MOST_LEVELS).map((level, index) =>
    readLevel(level, index, warnings),
  );
  if (levels.length === 0) throw new ContentError('give at least one level.', ['levels']);
  return { levels, ...common, warnings };
}

function readLevel(value: Json, index: number, warnings: string[]): TrackLevel {
  const place = levelPlace(index, undefined);
  const fields = readFields(value, ['name', 'start', 'flag'], place, warnings);
  const name = fields.name === undefined ? undefined : readText(fields.name, [...place, 'name']);
  const start = readNumber(fields.start ?? 1, [...place, 'start'], ON_THE_TRACK);
  const flag = readNumber(fields.flag, [...place, 'flag'], ON_THE_TRACK);
  if (flag === start) throw new ContentError('the flag stands on the start.', place);
  return { ...(name && { name }), start, flag };
}
