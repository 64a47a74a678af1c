import type { Progress, Tally } from './save.js';

/** Best scores and spent hints by level fingerprint, also of levels that are not on offer now. */
export class Results {
  readonly #best: Map<string, number>;
  readonly #hints: Map<string, number>;
  /** Levels whose hint count changed here, and so is newer than another tab's. */
  readonly #touched = new Set<string>();

  constructor(progress?: Progress) {
    this.#best = new Map(Object.entries(progress?.best ?? {}));
    this.#hints = new Map(Object.entries(progress?.hints ?? {}));
  }

  best(level: string): number | undefined {
    return this.#best.get(level);
  }

  hints(level: string): number {
    return this.#hints.get(level) ?? 0;
  }

  spendHint(level: string): void {
    this.#hints.set(level, this.hints(level) + 1);
    this.#touched.add(level);
  }

  recordWin(level: string, score: number): void {
    this.#improve(level, score);
    this.#hints.delete(level);
    this.#touched.add(level);
  }

  /** Adds what another tag or tab has saved under the same key. */
  merge(other: Progress): void {
    for (const [level, score] of Object.entries(other.best)) this.#improve(level, score);
    for (const level of this.#hints.keys())
      if (!this.#touched.has(level)) this.#hints.delete(level);
    for (const [level, count] of Object.entries(other.hints)) {
      if (!this.#touched.has(level)) this.#hints.set(level, count);
    }
  }

  toJSON(): { best: Tally; hints: Tally } {
    return { best: Object.fromEntries(this.#best), hints: Object.fromEntries(this.#hints) };
  }

  #improve(level: string, score: number): void {
    this.#best.set(level, Math.max(score, this.#best.get(level) ?? 0));
  }
}
