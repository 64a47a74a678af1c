/** Keeps a visitor's work across reloads. Where storage is denied or full, the site works without. */
const PREFIX = 'game-tags-demo:';

/** Whether `value` is built like `sample`. An empty list or object in the sample stands for any. */
function isShapedLike(value: unknown, sample: unknown): boolean {
  if (Array.isArray(sample)) {
    const fits = (item: unknown): boolean => sample.length === 0 || isShapedLike(item, sample[0]);
    return Array.isArray(value) && value.every(fits);
  }
  if (typeof sample !== 'object' || sample === null) return typeof value === typeof sample;
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(sample).every(([key, part]) => isShapedLike(Reflect.get(value, key), part));
}

export function recall<Value>(key: string, fallback: Value): Value {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
    return isShapedLike(stored, fallback) ? (stored as Value) : fallback;
  } catch {
    return fallback;
  }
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
