import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { markup, SMALL_WINDOW } from './drivers.js';
import { installProbes, settled } from './probes.js';
import { hear, startSite } from './site.js';

const site = await startSite();
after(() => site.close());

describe('<mystery-room>, built', () => {
  it('stays within 80 draw calls with the most sheets that a scenario may have', async (test) => {
    const puzzle = { question: '?', answer: 1, papers: [...'ABCDE'], spot: 'main-desk' };
    const content = { puzzles: Array(6).fill(puzzle) };
    const page = await site.open(markup({ tag: 'mystery-room', content }, 'muted'), {
      before: installProbes,
      viewport: { width: 560, height: 340 },
    });
    await page.getByRole('button', { name: 'Play' }).click();
    await hear(page, 'game-start');
    await page.keyboard.press('Space'); // Shadows are drawn only while something moves.
    await page.waitForFunction(() => window.probe.frames > 1);
    await settled(page);
    const calls = await page.evaluate(() => window.probe.mostDrawCalls);
    test.diagnostic(`${calls} draw calls`);
    assert.ok(calls > 30 && calls <= 80, `${calls} draw calls`);
    await page.context().close();
  });

  it('is Thai on an English page, and resumes after a real reload', async () => {
    const body = '<main lang="en"><mystery-room muted></mystery-room></main>';
    const page = await site.open(body, SMALL_WINDOW);
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    for (const name of ['เล่น', 'คำใบ้', 'มองรอบห้อง', 'กระดาษ √2']) await press(name);
    await page.reload();
    await press('เล่น');
    await page.getByRole('listitem').getByText('กระดาษ √2').waitFor();
    assert.equal((await hear(page, 'game-start')).score, 90);
    assert.deepEqual(page.faults, []);
    await page.context().close();
  });
});
