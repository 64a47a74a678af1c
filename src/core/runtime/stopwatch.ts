/** The time in play, without pauses. */
export class Stopwatch {
  #passedMs = 0;
  #since: number | undefined;

  /** To a tenth of a second. */
  get seconds(): number {
    return Math.round(this.#ms / 100) / 10;
  }

  run(runs: boolean): void {
    this.#passedMs = this.#ms;
    this.#since = runs ? performance.now() : undefined;
  }

  zero(): void {
    this.#passedMs -= this.#ms;
  }

  get #ms(): number {
    return this.#passedMs + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }
}
