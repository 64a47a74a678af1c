import type { Job } from '../../../core/model/index.js';
import { runInSlices } from '../../../core/runtime/index.js';
import { verdicts } from '../content/read.js';
import type { ArrowLevel } from './level.js';
import { search, type Verdict } from './solver.js';

/** A few milliseconds' work, which settles each built-in level before it is shown. */
export const SLICES_AT_ONCE = 36;

/** The search for the open level's par. */
export class ParSearch {
  /** Undefined while the search runs. */
  verdict: Verdict | undefined;
  #running: AbortController | undefined;

  constructor(
    private readonly lifetime: AbortSignal,
    /** Hears of a verdict that was not there at once. */
    private readonly onVerdict: (verdict: Verdict) => void,
  ) {
    lifetime.addEventListener('abort', () => this.#running?.abort());
  }

  /** Undefined while the search runs, and null when it has ended without one. */
  get par(): number | null | undefined {
    return this.verdict && (this.verdict.kind === 'solved' ? this.verdict.par : null);
  }

  open(level: ArrowLevel): void {
    this.#running?.abort();
    this.verdict = verdicts.get(level);
    const job = search(level);
    for (let slice = 0; slice < SLICES_AT_ONCE && !this.verdict; slice++) {
      const step = job.next();
      if (step.done) verdicts.set(level, (this.verdict = step.value));
    }
    if (!this.verdict && !this.lifetime.aborted) void this.#finishLater(level, job);
  }

  async #finishLater(level: ArrowLevel, job: Job<Verdict>): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    try {
      const verdict = await runInSlices(job, signal);
      verdicts.set(level, verdict);
      if (!signal.aborted) this.onVerdict((this.verdict = verdict));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
