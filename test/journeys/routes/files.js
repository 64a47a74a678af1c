/** The routes that are one HTML file, opened from disk with no network. */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newBrowser, visit } from '../visit.js';
import { checkEvents, heardOn } from './snippets.js';

const PUPIL = 'Íñigo Muñoz';

function saved(name, card, { suffix, pupil, checkResult }) {
  return {
    name,
    card,
    async publish({ name, bytes }, work, world) {
      assert.equal(name, `${work.title}${suffix}.html`);
      const folder = mkdtempSync(join(tmpdir(), 'game-tags-downloads-'));
      world.test.after(() => rmSync(folder, { recursive: true }));
      const page = await newBrowser(world.site, world.test);
      await page.context().setOffline(true);
      const openAs = (file, options) => {
        writeFileSync(join(folder, file), bytes);
        return visit(page, work, pathToFileURL(join(folder, file)).href, { ...options, pupil });
      };
      return {
        open: () => openAs(name),
        // As a browser names the same file when it is downloaded again.
        comeBack: (_, options) => openAs(name.replace('.html', ' (1).html'), options),
        checkResult: (visit) => checkResult(visit, work, world),
      };
    },
  };
}

async function checkCode({ game, player }, work, { demo, test }) {
  const { getCode = 'Get my code', code = 'Result code' } = work.words ?? {};
  await player.click(getCode);
  const given = await game.getByRole('group', { name: code }).innerText();
  await player.press('Escape');

  const teacher = await demo.visit('results.html');
  test.after(() => teacher.context().close());
  await teacher.getByRole('textbox').fill(`Here is mine: ${given}`);
  const row = teacher.getByRole('row').filter({ hasText: PUPIL });
  assert.equal(await row.locator('.mark').textContent(), String(work.mark ?? work.score));
}

export const offlinePage = saved('the offline page', 'Offline page', {
  suffix: '',
  checkResult: async (visit, work) => checkEvents(await heardOn(visit), work),
});
export const handIn = saved('the page with hand-in', 'Page with hand-in', {
  suffix: ' (hand-in)',
  pupil: PUPIL,
  checkResult: checkCode,
});
