import type { Job } from '../model/index.js';

const SLICE_MS = 8;

/**
 * Runs a long job without holding up the page. Rejects once `signal` is aborted. Between slices it
 * waits for `mayGoOn`.
 */
export async function runInSlices<Result>(
  job: Job<Result>,
  signal?: AbortSignal,
  mayGoOn?: () => Promise<void>,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await nextTask();
    await mayGoOn?.();
  }
}

/** A message, because timers are slowed down when nested and in background tabs. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
