/** From navigation to the first frame on a slow network, in a new browser each time. */
import { launchBrowser } from '../scripts/browser.js';
import { startServer } from '../test/pages/server.js';
import { median, printTable, spread } from './figures.js';
import { floor, games, modelViewer, serveFiles, WINDOW } from './subjects.js';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page. A frame counts once the graphics have finished it, which a read waits for. */
function watchFirstFrame(drawnEvent) {
  let context;
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const made = getContext.call(this, kind, options);
    if (kind === 'webgl2') context = made;
    return made;
  };
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: 'layout-shift', buffered: true });

  window.firstFrame = (async () => {
    await new Promise((resolve) => addEventListener(drawnEvent, resolve, true));
    await new Promise(requestAnimationFrame);
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    const time = performance.now();
    const bytes = performance
      .getEntriesByType('resource')
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    await new Promise((resolve) => setTimeout(resolve, 300));
    return { time, bytes, shift };
  })();
}

async function measure(url, drawnEvent) {
  const browser = await launchBrowser();
  const page = await browser.newPage(WINDOW);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript(watchFirstFrame, drawnEvent);
  await page.waitForTimeout(1000); // The browser's own start-up is no part of the page's cost.
  await page.goto(url, { waitUntil: 'commit' });
  const result = await page.evaluate(() => window.firstFrame);
  await browser.close();
  return result;
}

export async function firstFrame(runs) {
  const server = await startServer({ gzip: true });
  const subjects = [floor, modelViewer, ...games];
  const results = new Map(subjects.map((subject) => [subject, []]));
  // In turns, so that a slow spell of the machine falls on all of them.
  for (let run = 0; run < runs; run++) {
    for (const subject of subjects) {
      serveFiles(server, subject);
      const url = server.page(`${subject.body}<p>The rest of the page`, subject);
      results.get(subject).push(await measure(url, subject.drawnEvent));
    }
  }
  server.close();

  const all = (subject, figure) => results.get(subject).map((result) => result[figure]);
  const ratio = (subject, other) =>
    (median(all(subject, 'time')) / median(all(other, 'time'))).toFixed(2);
  printTable(
    'First frame',
    subjects.map((subject) => ({
      Page: subject.name,
      'Fetched (kB)': (median(all(subject, 'bytes')) / 1000).toFixed(0),
      'First frame (ms)': spread(all(subject, 'time')),
      '× model-viewer': ratio(subject, modelViewer),
      '× floor': ratio(subject, floor),
      'Layout shift': Math.max(...all(subject, 'shift')),
    })),
  );
}
