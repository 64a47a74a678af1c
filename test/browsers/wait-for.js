import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy, and gives it. */
export async function waitFor(what, ask) {
  const deadline = Date.now() + 90_000;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for: ${what}`);
    await sleep(50);
  }
}
