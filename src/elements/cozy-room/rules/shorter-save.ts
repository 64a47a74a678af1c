import { isList, isObject, type Json, type JsonObject } from '../../../core/model/index.js';

const isFurniture = (value: Json | undefined): value is JsonObject =>
  isObject(value) && typeof value.kind === 'string' && typeof value.id === 'string';

/** UUIDs do not compress. An item needs a label only where another stands on it. */
export function withoutUuids(value: Json | undefined): Json | undefined {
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
