/** Keeps a visitor's small choices across reloads. Where storage is denied or full, the site works without. */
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

export function keysUnder(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function forget(key: string): void {
  localStorage.removeItem(PREFIX + key);
}
