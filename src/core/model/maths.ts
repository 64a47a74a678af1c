/** On the stage, in CSS pixels from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** `[0, 1, … count - 1]`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** A number, or a string that spells one. Unlike `Number`, it finds none in `""` or `"0x10"`. */
export function toNumber(value: unknown): number | undefined {
  if (typeof value === 'string' && DECIMAL.test(value.trim())) return Number(value);
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}
