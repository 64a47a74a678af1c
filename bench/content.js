/** The longest that the worst content holds the page, from setting it until it is open or refused. */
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

export async function content(runs) {
  const site = await startSite();
  const rows = [];
  for (const driver of drivers) {
    const page = await site.open(markup(driver, 'muted storage="off"'), CALM_WINDOW);
    const game = page.locator(driver.tag);
    await hear(page, 'game-ready');
    const cases = {
      'short content': () => JSON.stringify(driver.content),
      ...WORST_CONTENT[driver.tag],
    };
    const results = [];
    for (const [name, make] of Object.entries(cases)) {
      const result = { name, longest: [] };
      for (let run = 0; run < runs; run++) {
        // The same text again would not be read.
        await page.evaluate((text) => void (window.content = text), make() + ' '.repeat(run + 1));
        const { tasks } = await trace(page, async () => (result.end = await game.evaluate(open)));
        result.longest.push(Math.max(...tasks.map(({ cpu }) => cpu)));
      }
      results.push(result);
    }
    await page.context().close();
    for (const { name, end, longest } of results.sort(
      (a, b) => median(b.longest) - median(a.longest),
    ))
      rows.push({
        Game: driver.tag,
        Content: name,
        End: end,
        'Longest task (CPU ms)': spread(longest),
      });
  }
  await site.close();
  printTable('The worst content', rows);
}
