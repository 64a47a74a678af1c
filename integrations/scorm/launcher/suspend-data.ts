/** What a package keeps on the platform. Platforms hold it for years, so later releases must open it. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import {
  blankSave,
  fromBase64,
  isList,
  isObject,
  toBase64Url,
  type GameSave,
  type Json,
} from '../../../src/core/model/index.js';

export interface Kept {
  readonly save: GameSave;
  /** The index of the first question's interaction. Version 0.1 has none, and added them as they came. */
  readonly firstIndex?: number;
  readonly isComplete: boolean;
}

/** Gives ever shorter versions of a save. */
export type Shorten = (save: GameSave) => readonly GameSave[];

const PREFIX = 'gt1.';
const COLUMNS = '$columns';
const FEWEST_ROWS = 8;

/** A list of like objects compresses far better field by field. Null then stands for a missing field. */
function toColumns(_: string, value: Json): Json {
  if (!isList(value) || value.length < FEWEST_ROWS || !value.every(isObject)) return value;
  const names = [...new Set(value.flatMap((row) => Object.keys(row)))];
  if (names.length === 0 || value.some((row) => Object.values(row).includes(null))) return value;
  return {
    [COLUMNS]: Object.fromEntries(
      names.map((name) => [name, value.map((row) => row[name] ?? null)]),
    ),
  };
}

function fromColumns(_: string, value: Json): Json {
  if (!isObject(value) || !isObject(value[COLUMNS])) return value;
  const columns = Object.entries(value[COLUMNS]) as [string, Json[]][];
  return (columns[0]?.[1] ?? []).map((_cell, at) =>
    Object.fromEntries(
      columns
        .map(([name, cells]) => [name, cells[at]] as const)
        .filter(([, cell]) => cell !== null),
    ),
  );
}

/** In base64url, which no platform's escaping or form encoding alters. */
function pack(kept: Kept): string {
  const bytes = deflateSync(strToU8(JSON.stringify(kept, toColumns)), { level: 9 });
  return PREFIX + toBase64Url(bytes);
}

/** Undefined for text that is damaged, or another program's. */
export function unpack(text: string): Kept | undefined {
  if (!text.startsWith(PREFIX)) return undefined;
  try {
    const bytes = inflateSync(fromBase64(text.slice(PREFIX.length)));
    const kept = JSON.parse(strFromU8(bytes), fromColumns) as Json;
    const isSound = isObject(kept) && isObject(kept.save) && isObject(kept.save.progress);
    return isSound ? (kept as unknown as Kept) : undefined;
  } catch {
    return undefined;
  }
}

/** Today's results, beside the work as it last fitted or beside none. */
function fallbacksOf({ game, progress }: GameSave, earlier: GameSave | undefined): GameSave[] {
  const { best, hints, paid } = progress;
  const withResults = [earlier ?? [], blankSave(game)].flat().flatMap((save) => [
    { ...save, progress: { ...save.progress, best, hints, paid } },
    { ...save, progress: { ...save.progress, best, hints, paid: undefined } },
  ]);
  return [
    ...withResults,
    { ...blankSave(game), progress: { level: null, won: null, best, hints: {} } },
  ];
}

/** Text within the limit. `stored` is what the platform has now, which stays where nothing else fits. */
export function fit(
  kept: Kept,
  limit: number,
  stored: string,
  shorten: Shorten,
): { text: string; isWhole: boolean } {
  const firstFitting = (saves: readonly GameSave[]): string | undefined => {
    for (const save of saves) {
      const text = pack({ ...kept, save });
      if (text.length <= limit) return text;
    }
    return undefined;
  };
  const whole = firstFitting([kept.save]) ?? firstFitting(shorten(kept.save));
  const text = whole ?? firstFitting(fallbacksOf(kept.save, unpack(stored)?.save)) ?? stored;
  return { text, isWhole: whole !== undefined };
}
