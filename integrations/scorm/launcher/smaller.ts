/** Smaller versions of a save, for a platform that has little room. */
import {
  isList,
  isObject,
  type GameSave,
  type Json,
  type JsonObject,
} from '../../../src/core/model/index.js';
import { simplify, type Drawing } from '../../../src/elements/memory-sketcher/rules/strokes.js';

/** In shares of the paper. The first cannot be seen, and the last leaves a drawing's shape. */
const TOLERANCES = [0.001, 0.003, 0.006, 0.012];

const isFurniture = (value: Json | undefined): value is JsonObject =>
  isObject(value) && typeof value.kind === 'string' && typeof value.id === 'string';

/** UUIDs do not compress. An item needs a label only where another stands on it. */
function withoutUuids(value: Json | undefined): Json | undefined {
  if (isObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, part]) => [name, withoutUuids(part)]),
    );
  if (!isList(value)) return value;
  if (!value.every(isFurniture)) return value.map((part) => withoutUuids(part) ?? null);
  const carriers = value.map(({ id }) => id).filter((id) => value.some(({ on }) => on === id));
  const labelOf = (id: Json | undefined): string | undefined =>
    carriers.includes(id) ? String(carriers.indexOf(id)) : undefined;
  return value.map((item) => ({ ...item, id: labelOf(item.id), on: labelOf(item.on) }));
}

const smoothed = (drawing: Drawing, tolerance: number): Json =>
  drawing.map((stroke) =>
    simplify(stroke, tolerance).map((dot) => dot.map((each = 0) => Math.round(each * 1000) / 1000)),
  );

/** The save itself first. Each opens as the same game. */
export function* versionsOf(save: GameSave): Generator<GameSave> {
  yield save;
  if (save.game === 'cozy-room') yield withoutUuids(save) as GameSave;
  if (save.game === 'memory-sketcher')
    for (const tolerance of TOLERANCES)
      yield { ...save, strokes: smoothed(save.strokes as Drawing, tolerance) };
}
