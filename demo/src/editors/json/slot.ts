/**
 * An editor changes the content's own JSON where it stands. What is not touched thus stays as its
 * author wrote it.
 */
import { isList, isObject, type Json, type JsonObject } from '../../../../src/core/model/index.js';
import { hasField } from '../../../../src/elements/mystery-room/editing.js';

export type Value = Json | undefined;

export const objectIn = (value: Value): JsonObject => (isObject(value) ? value : {});

/** A single entry may stand without brackets. */
export const listIn = (value: Value): readonly Json[] =>
  isList(value) ? value : value === undefined || value === null ? [] : [value];

/** In its first language. */
export function textIn(value: Value): string {
  if (typeof value !== 'object') return String(value ?? '');
  return textIn(Object.values(value ?? {})[0]);
}

/** The game takes a field's name in any letter case. */
const keyOf = (value: Value, name: string): string =>
  Object.keys(objectIn(value)).find((key) => key.trim().toLowerCase() === name.toLowerCase()) ??
  name;

export const fieldOf = (value: Value, name: string): Value =>
  objectIn(value)[keyOf(value, name)] ?? undefined;

/** A field that is changed to `undefined` is removed. */
export function withFields(value: Value, changes: JsonObject): JsonObject {
  const changed = Object.entries(changes).map(
    ([name, each]) => [keyOf(value, name), each] as const,
  );
  const entries = Object.entries({ ...objectIn(value), ...Object.fromEntries(changed) });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** One place in the content: what is there, and the way to change it. */
export class Slot {
  constructor(
    readonly value: Value,
    /** Changes in a row with the same `gesture` are undone as one. */
    readonly set: (value: Value, gesture?: string) => void,
    /** Those that every text is offered in. */
    readonly languages: readonly string[] = [],
    readonly path = '',
  ) {}

  /** The same place in another form. `store` turns that form into what is kept. */
  seenAs(value: Value, store = (changed: Value): Value => changed, step = ''): Slot {
    const set: Slot['set'] = (changed, gesture) => this.set(store(changed), gesture);
    return new Slot(value, set, this.languages, `${this.path}/${step}`);
  }

  field(name: string): Slot {
    const store = (value: Value): Value => withFields(this.value, { [name]: value });
    return this.seenAs(fieldOf(this.value, name), store, name);
  }

  /** A field that is removed with the last thing in it. */
  group(name: string): Slot {
    const field = this.field(name);
    return field.seenAs(field.value, (value) =>
      Object.keys(value ?? {}).length > 0 ? value : undefined,
    );
  }

  item(at: number): Slot {
    const items = listIn(this.value);
    const store = (value: Value): Value =>
      Array.from(
        { length: Math.max(items.length, at + 1) },
        (_, each) => (each === at ? value : items[each]) ?? '',
      );
    return this.seenAs(items[at], store, String(at));
  }

  /** As an object, where its first field may also stand alone: `"Neon"` for `{ "text": "Neon" }`. */
  boxed([main, ...others]: readonly [string, ...string[]], empty: Json = ''): Slot {
    const { value } = this;
    return this.seenAs(hasField(value, main, ...others) ? value : { [main]: value }, (changed) => {
      const whole = withFields(changed, { [main]: fieldOf(changed, main) ?? empty });
      return Object.keys(whole).length > 1 ? whole : fieldOf(whole, main);
    });
  }
}
