/** What it costs to open content and make a change in it, at a usual size and at ten times that. */
import { drivers, markup } from '../test/pages/drivers.js';
import { LARGE_CONTENT, openContent } from '../test/endurance/large-content.js';
import { startSite } from '../test/pages/site.js';
import { median, printTable, spread } from './figures.js';
import { WINDOW } from './subjects.js';
import { trace } from './trace.js';

const sum = (events) => events.reduce((total, { cpu }) => total + cpu, 0);

async function measure(page, { tag, make, keys }, size) {
  const game = await page.evaluateHandle((tag) => document.querySelector(tag), tag);
  const content = await page.evaluateHandle((text) => JSON.parse(text), JSON.stringify(make(size)));
  await game.evaluate(openContent, { config: drivers.find((each) => each.tag === tag).content });
  const { tasks, frames } = await trace(page, async () => {
    await game.evaluate(openContent, content);
    for (const key of keys) await page.keyboard.press(key);
    await page.waitForTimeout(700);
  });
  // Frames are counted apart, as more of them fit in where they are quick.
  return { work: sum(tasks) - sum(frames), frame: median(frames.map(({ cpu }) => cpu)) };
}

export async function growth(runs) {
  const site = await startSite({ flags: [] });
  const rows = [];
  for (const kind of LARGE_CONTENT) {
    const driver = drivers.find(({ tag }) => tag === kind.tag);
    if (!driver) continue;
    const page = await site.open(markup(driver, 'muted'), WINDOW);
    const [usual, large] = [[], []];
    for (let run = 0; run < runs; run++) {
      usual.push(await measure(page, kind, kind.largest / 10));
      large.push(await measure(page, kind, kind.largest));
    }
    await page.context().close();
    const all = (results, figure) => results.map((result) => result[figure]);
    const grown = (figure) => (median(all(large, figure)) / median(all(usual, figure))).toFixed(1);
    rows.push({
      Content: `\`<${kind.tag}>\`, ${kind.largest} ${kind.unit}`,
      'To open and change (ms)': spread(all(large, 'work')),
      '× a tenth of the content': grown('work'),
      'A frame (ms)': spread(all(large, 'frame'), 1),
      'A frame, × a tenth': grown('frame'),
    });
  }
  await site.close();
  printTable('Large content', rows);
}
