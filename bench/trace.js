/** What a page's main thread did, from Chromium's own trace. */

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
const MARK = 'main thread';

/**
 * Gives the `tasks` and the `frames` (animation-frame callbacks) that ran during `work`. Each has
 * its length by the `clock`, and the `cpu` time within that, in milliseconds. The rest is waiting.
 */
export async function trace(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate((mark) => console.timeStamp(mark), MARK);
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ args }) => args?.data?.message === MARK);
  const named = (name) =>
    traceEvents
      .filter((event) => event.name === name && event.pid === pid && event.tid === tid && event.dur)
      .map(({ dur, tdur = 0 }) => ({ clock: dur / 1000, cpu: tdur / 1000 }));
  return { tasks: named('RunTask'), frames: named('FireAnimationFrame') };
}
