/**
 * Long work that yields wherever it may be interrupted. A script finishes it in one go; a page
 * runs it in slices (see `runtime/slices.ts`), as a strict CSP allows no worker.
 */
export type Job<Result> = Generator<void, Result, void>;

export type InSlices = <Result>(job: Job<Result>) => Promise<Result>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
