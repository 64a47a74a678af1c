/** Reads a scenario: a host's, or the built-in one. */
import {
  COMMON_FIELDS,
  ContentError,
  quote,
  readFields,
  readList,
  readNumber,
  readString,
  readStrings,
  type Content,
  type Json,
  type Text,
} from '../../../core/model/index.js';
import { FURNISHINGS, ROOM_NAMES } from './plan.js';
import { plain } from './answers.js';
import { readOptionalWords } from './fields.js';
import { linkPuzzles } from './link.js';
import { MAX_PUZZLES, readPuzzle } from './read-puzzle.js';
import { notesOf, type Scenario, type Time } from './scenario.js';

/** Each takes a draw call. */
const MAX_SHEETS = 30;

const FIELDS = [
  'puzzles',
  'hints',
  'wrongPenalty',
  'clock',
  'rooms',
  'messages',
  'closing',
  ...COMMON_FIELDS,
] as const;

/** Doors and the lockbox have things to do instead of things to say. */
const SPEAKING_FURNITURE = new Set(
  FURNISHINGS.filter(({ kind }) => !['door', 'exit', 'lockbox'].includes(kind)).map(({ id }) => id),
);

export function readScenario(json: Json): Content<Scenario> {
  const warnings: string[] = [];
  const fields = readFields(json, FIELDS, ['scenario'], warnings);
  const strings = readStrings(json);
  const listed = readList(fields.puzzles, ['puzzles'], MAX_PUZZLES);
  if (listed.length === 0) throw new ContentError('give at least one.', ['puzzles']);
  const puzzles = linkPuzzles(listed.map((puzzle, index) => readPuzzle(puzzle, index, warnings)));
  const sheets = notesOf({ puzzles }).length;
  if (sheets > MAX_SHEETS) {
    const problem = `there are ${sheets} notes and papers, and the limit is ${MAX_SHEETS}.`;
    throw new ContentError(problem, ['puzzles']);
  }

  const percent = { min: 0, max: 100, whole: true };
  const scenario: Scenario = {
    puzzles,
    hints: readNumber(fields.hints ?? 3, ['hints'], percent),
    wrongPenalty: readNumber(fields.wrongPenalty ?? 0, ['wrongPenalty'], percent),
    clock: readTime(fields.clock ?? '4:00'),
    rooms: readTable(fields.rooms, ROOM_NAMES, 'rooms', warnings),
    messages: readTable(fields.messages, [...SPEAKING_FURNITURE], 'messages', warnings),
    closing: readOptionalWords(fields.closing, ['closing']),
  };
  return { levels: [scenario], strings, warnings };
}

function readTime(value: Json): Time {
  const written = readString(value, ['clock']);
  // A dot needs quotes round it: as a number, 4.30 has lost its zero and is refused.
  const [, hour, minute = '0'] = /^(\d\d?)(?:[:.]([0-5]\d))?$/.exec(plain(written)) ?? [];
  if (Number(hour) <= 24) return { hour: Number(hour), minute: Number(minute) };
  throw new ContentError(`expected a time such as "4:30", but found ${quote(written)}.`, ['clock']);
}

function readTable(
  value: Json | undefined,
  names: readonly string[],
  field: string,
  warnings: string[],
): Partial<Record<string, Text>> {
  const entries = Object.entries(readFields(value ?? {}, names, [field], warnings));
  return Object.fromEntries(
    entries.map(([name, text]) => [name, readOptionalWords(text, [field, name])]),
  );
}
