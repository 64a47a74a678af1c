/** Properties take strings, as attributes do, and give back the value that the string stands for. */
import { toNumber } from '../model/index.js';

export function toFlag(value: unknown): boolean {
  return typeof value === 'string' ? value.trim().toLowerCase() !== 'false' : Boolean(value);
}

/** What is not a number is kept as it is, so that the warning can quote it. */
export function toNumberIfPossible(value: unknown): unknown {
  return toNumber(value) ?? value ?? undefined;
}

/** Goes under `@property()`, which wraps the accessor that this one makes. */
export function coerced(convert: (value: unknown) => unknown) {
  return (prototype: object, name: string): void => {
    const values = new WeakMap<object, unknown>();
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: object): unknown {
        return values.get(this);
      },
      set(this: object, value: unknown): void {
        values.set(this, convert(value));
      },
    });
  };
}
