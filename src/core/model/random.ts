/**
 * A 53-bit hash of a text, as a short word. Saves name levels by it, so its results must never
 * change.
 */
export function fingerprintOf(text: string): string {
  return (hash(text, 0x811c9dc5) * 2 ** 21 + (hash(text, 0x2f0b4c47) >>> 11)).toString(36);
}

function hash(text: string, basis: number): number {
  let state = basis;
  for (let index = 0; index < text.length; index++) state = mix(state ^ text.charCodeAt(index));
  return mix(state + text.length);
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Random numbers that are the same for the same seed, in every engine. */
export class Random {
  #state: number;

  constructor(seed: string) {
    this.#state = hash(seed, 0x811c9dc5);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return mix(this.#state) / 2 ** 32;
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.integer(0, items.length - 1)];
    if (item === undefined) throw new RangeError('There is nothing to pick from.');
    return item;
  }
}
