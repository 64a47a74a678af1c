/** Times what must not hold up a page, in Chromium, on the built files. Timings fail no test. */
import { cpus } from 'node:os';
import { startSite } from '../test/pages/site.js';

async function measure() {
  const { accuracy, levels: pictures } = await import('/game-tags/lib/memory-sketcher/rules.js');
  const roads = await import('/game-tags/lib/road-blocks/rules.js');
  const arrows = await import('/game-tags/lib/arrow-pathway/rules.js');
  const timed = (items, work) =>
    items.map((item, index) => {
      const start = performance.now();
      work(item, index);
      return performance.now() - start;
    });

  // A stroke a second for five minutes, of 30 points each.
  const longDrawing = Array.from({ length: 300 }, (_, stroke) =>
    Array.from({ length: 30 }, (_, dot) => [
      0.5 + 0.4 * Math.sin(stroke * 1.7 + dot / 9),
      0.5 + 0.4 * Math.sin(stroke * 2.3 + dot / 7),
    ]),
  );
  return {
    'Scoring each built-in picture against itself': timed(pictures, ({ strokes }) =>
      accuracy(strokes, strokes),
    ),
    'Scoring a five-minute drawing against each': timed(pictures, ({ strokes }) =>
      accuracy(strokes, longDrawing),
    ),
    'Solving each <road-blocks> level': timed(roads.levels, roads.solve),
    'Solving each <arrow-pathway> level': timed(arrows.levels, arrows.solve),
  };
}

const site = await startSite();
const page = await site.open('', { script: '' });
const rows = Object.entries(await page.evaluate(measure)).map(([work, times]) => {
  times.sort((first, second) => first - second);
  const at = (share) => Number(times[Math.round(share * (times.length - 1))].toFixed(1));
  return [work, { 'least (ms)': at(0), 'median (ms)': at(0.5), 'most (ms)': at(1) }];
});
console.log(`Chromium ${site.browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
console.table(Object.fromEntries(rows));
await site.close();
