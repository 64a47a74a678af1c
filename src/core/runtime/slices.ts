import type { Job } from '../model/index.js';

const SLICE_MS = 8;

/**
 * Runs a long job without holding up the page. Rejects once `signal` is aborted. Before each slice
 * it waits for what `delay` gives.
 */
export async function runInSlices<Result>(
  job: Job<Result>,
  signal?: AbortSignal,
  delay?: () => Promise<void> | undefined,
): Promise<Result> {
  for (;;) {
    for (let wait; (wait = delay?.());) await wait;
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await nextTask();
  }
}

/** For what may be given either at once or as a job. */
export function* asJob<Result extends object>(work: Result | Job<Result>): Job<Result> {
  return Symbol.iterator in work ? yield* work : work;
}

/** A game's long jobs, which wait while its tag is off the page. */
export class Background {
  #waiting: (() => void)[] | undefined;

  run<Result>(job: Job<Result>): Promise<Result> {
    return runInSlices(job, undefined, () => {
      const waiting = this.#waiting;
      return waiting && new Promise((goOn) => waiting.push(goOn));
    });
  }

  hold(): void {
    this.#waiting ??= [];
  }

  goOn(): void {
    for (const goOn of this.#waiting ?? []) goOn();
    this.#waiting = undefined;
  }
}

/** A message, because timers are slowed down when nested and in background tabs. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
