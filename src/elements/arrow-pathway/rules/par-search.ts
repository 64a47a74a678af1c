import type { InSlices, Job } from '../../../core/model/index.js';
import { verdicts } from '../content/read.js';
import type { ArrowLevel } from './level.js';
import { search, type Verdict } from './solver.js';

/** A few milliseconds' work, which settles each built-in level before it is shown. */
export const SLICES_AT_ONCE = 36;

/** The search for the open level's par. */
export class ParSearch {
  /** Undefined while the search runs. */
  verdict: Verdict | undefined;
  /** Resolves once there is a verdict. */
  ended = Promise.resolve();
  #job: Job<Verdict> | undefined;

  constructor(
    private readonly inBackground: InSlices,
    /** Hears of a verdict that was not there at once. */
    private readonly onVerdict: (verdict: Verdict) => void,
  ) {}

  /** Undefined while the search runs, and null when it has ended without one. */
  get par(): number | null | undefined {
    return this.verdict && (this.verdict.kind === 'solved' ? this.verdict.par : null);
  }

  open(level: ArrowLevel): void {
    this.verdict = verdicts.get(level);
    const job = (this.#job = search(level));
    for (let slice = 0; slice < SLICES_AT_ONCE && !this.verdict; slice++) {
      const step = job.next();
      if (step.done) verdicts.set(level, (this.verdict = step.value));
    }
    if (this.verdict) return;
    this.ended = this.inBackground(this.#whileOpen(job)).then((verdict) => {
      if (verdict) verdicts.set(level, verdict);
      if (verdict && job === this.#job) this.onVerdict((this.verdict = verdict));
    });
  }

  *#whileOpen(job: Job<Verdict>): Job<Verdict | undefined> {
    for (; job === this.#job; yield) {
      const step = job.next();
      if (step.done) return step.value;
    }
    return undefined;
  }
}
