/** Keeps a visitor's work across reloads. Where storage is denied or full, the site works without. */
const PREFIX = 'game-tags-demo:';

/**
 * Whether `value` is built like `sample`. An empty list or object in the sample stands for any, and
 * `undefined` for anything at all.
 */
export function isShapedLike<Value>(value: unknown, sample: Value): value is Value {
  if (sample === undefined) return true;
  if (Array.isArray(sample))
    return Array.isArray(value) && value.every((item) => isShapedLike(item, sample[0]));
  if (typeof sample !== 'object' || sample === null) return typeof value === typeof sample;
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(sample).every(([key, part]) => isShapedLike(Reflect.get(value, key), part));
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

export function recall<Value>(key: string, fallback: Value): Value {
  const stored = parsed(storedText(key));
  return isShapedLike(stored, fallback) ? stored : fallback;
}

/** False when it could not be kept. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Makes a value of what was stored, perhaps by an earlier release. Undefined if it is damaged. */
export type Revive<Value> = (stored: unknown) => Value | undefined;

export const shapedLike =
  <Value>(sample: Value): Revive<Value> =>
  (stored) =>
    isShapedLike(stored, sample) ? stored : undefined;

/** A stored value that several tabs have open. Each takes up what another writes. */
export class SharedValue<Value> {
  #seen: string | null = null;

  constructor(
    private readonly key: string,
    private readonly revive: Revive<Value>,
    private readonly takeUp: (value: Value) => void,
  ) {
    // A tab that was frozen, or left with Back, has missed its storage events.
    for (const type of ['storage', 'focus', 'pageshow'])
      addEventListener(type, () => this.catchUp());
  }

  read(): Value | undefined {
    this.#seen = storedText(this.key);
    return this.revive(parsed(this.#seen));
  }

  /** True when another tab had written since this one last looked. Call it before a write. */
  catchUp(): boolean {
    const value = storedText(this.key) === this.#seen ? undefined : this.read();
    if (value !== undefined) this.takeUp(value);
    return value !== undefined;
  }

  /** False when it could not be kept. */
  write(value: Value): boolean {
    const isKept = remember(this.key, value);
    this.#seen = storedText(this.key);
    return isKept;
  }
}
