/** `doors` and `containers`: the locks that an author makes by hand. */
import {
  ContentError,
  describeProblem,
  readChoice,
  readFields,
  type Json,
  type Place,
} from '../../../../../../core/model/index.js';
import {
  entriesOf,
  hasField,
  readOptionalWords,
  readTexts,
  readWords,
} from '../../../../content/fields.js';
import type { LockDraft } from '../../../../content/link.js';
import { isKey, MAX_PUZZLES, type PuzzleDraft } from '../../../../content/read-puzzle.js';
import type { ScenarioFields } from '../../../../content/read-with.js';
import type { Item } from '../../../../content/scenario.js';
import { CONTAINERS, type Site } from '../../../../content/spots.js';

export const MOST_HELD = 5;

export function isLaidOut({ layout = 'open' }: ScenarioFields): boolean {
  return readChoice(layout, ['layout'], ['open', 'locked']) === 'locked';
}

export function readLocks(
  fields: ScenarioFields,
  drafts: readonly PuzzleDraft[],
  warnings: string[],
): LockDraft[] {
  if (isLaidOut(fields)) {
    if (fields.doors ?? fields.containers) {
      const problem = '"locked" makes its own locks. Leave it out to use "doors" and "containers".';
      throw new ContentError(problem, ['layout']);
    }
    const placed = drafts.find(({ spot }) => spot !== undefined);
    const problem = 'the locked layout places every note itself, so no "spot" is used.';
    if (placed) warnings.push(describeProblem(problem, placed.place));
    return [];
  }
  const doors = readFields(fields.doors ?? {}, ['study', 'archive'], ['doors'], warnings);
  const containers = readFields(fields.containers ?? {}, CONTAINERS, ['containers'], warnings);
  return [
    ...(['study', 'archive'] as const).flatMap((room) =>
      doors[room] === undefined
        ? []
        : readLock(`main-${room}`, doors[room], ['doors', room], warnings),
    ),
    ...CONTAINERS.flatMap((site) => {
      const isUsed = site in containers || drafts.some(({ spot }) => spot === site);
      return isUsed ? readLock(site, containers[site] ?? [], ['containers', site], warnings) : [];
    }),
  ];
}

/** What opens it may stand alone, in place of `{ "lock": … }`. */
function readLock(site: Site, value: Json, place: Place, warnings: string[]): LockDraft {
  const names: ('lock' | 'says' | 'holds')[] = ['lock', 'says'];
  if (place[0] === 'containers') names.push('holds');
  const isWhole = hasField(value, 'lock', 'holds', 'says') || JSON.stringify(value) === '{}';
  const { lock, says, holds } = readFields(
    isWhole ? value : { lock: value },
    names,
    place,
    warnings,
  );
  return {
    site,
    place: [...place, 'lock'],
    wants: readTexts(lock, [...place, 'lock'], MAX_PUZZLES),
    says: readOptionalWords(says, [...place, 'says']),
    holds: entriesOf(holds, [...place, 'holds'], MOST_HELD).map(([item, here], at) =>
      readItem(`${site}-${at + 1}`, item, here, warnings),
    ),
  };
}

function readItem(id: string, value: Json, place: Place, warnings: string[]): Item {
  const written = hasField(value, 'name', 'text') ? value : { name: value };
  const fields = readFields(written, ['name', 'text'], place, warnings);
  const name = readWords(fields.name, place);
  if (isKey(name)) {
    const problem = '"Key" is the exit\'s, and stays in the lockbox. Give this one another name.';
    throw new ContentError(problem, place);
  }
  return { id, kind: 'reward', name, text: readOptionalWords(fields.text, [...place, 'text']) };
}
