/**
 * What content costs, from setting it until it is open or refused. Ten times the usual may hold the
 * page for 50 ms at a time, and the worst may take two seconds in all.
 */
import { TENFOLD_CONTENT } from '../test/endurance/large-content.js';
import { WORST_CONTENT } from '../test/endurance/worst-content.js';
import { drivers, markup, CALM_WINDOW } from '../test/pages/drivers.js';
import { hear, startSite } from '../test/pages/site.js';
import { median, printTable, spread } from './figures.js';
import { trace } from './trace.js';

function open(game) {
  return new Promise((resolve) => {
    game.addEventListener('game-ready', () => resolve('opened'));
    game.addEventListener('game-error', ({ detail }) => detail.fatal && resolve('refused'));
    game.config = window.content;
  });
}

/** `cost` makes one figure of the processor times of the page's tasks. The dearest come first. */
async function measure(site, contents, runs, cost) {
  const results = [];
  for (const driver of drivers) {
    const page = await site.open(markup(driver, 'muted storage="off"'), CALM_WINDOW);
    const game = page.locator(driver.tag);
    await hear(page, 'game-ready');
    for (const [name, make] of Object.entries(contents[driver.tag] ?? {})) {
      const made = make();
      const text = typeof made === 'string' ? made : JSON.stringify(made);
      const result = { tag: driver.tag, name, costs: [] };
      for (let run = 0; run < runs; run++) {
        // The same text again would not be read.
        await page.evaluate((text) => void (window.content = text), text + ' '.repeat(run + 1));
        const { tasks } = await trace(page, async () => (result.end = await game.evaluate(open)));
        result.costs.push(cost(tasks.map(({ cpu }) => cpu)));
      }
      results.push(result);
    }
    await page.context().close();
  }
  return results.sort((a, b) => median(b.costs) - median(a.costs));
}

const budgeted = (title, contents, heading, budget, cost) => async (runs) => {
  const site = await startSite();
  const results = await measure(site, contents, runs, cost);
  await site.close();
  const rows = results.map(({ tag, name, end, costs }) => ({
    Game: tag,
    Content: name,
    End: end,
    [heading]: spread(costs),
    [`Within ${budget} ms`]: median(costs) <= budget ? 'Yes' : 'No',
  }));
  printTable(title, rows);
};

const longest = (times) => Math.max(...times);
const total = (times) => times.reduce((sum, time) => sum + time, 0);

export const tenfold = budgeted(
  'Ten times the usual content',
  TENFOLD_CONTENT,
  'Longest task (CPU ms)',
  50,
  longest,
);
export const worst = budgeted('The worst content', WORST_CONTENT, 'In all (CPU ms)', 2000, total);
