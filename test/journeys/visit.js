/** A player at a work, on whatever page a route has put it. */
import { CALM_WINDOW } from '../pages/drivers.js';
import { giveName, playerOn } from '../pages/player.js';

/** Runs in every frame, where the last one added holds. It is noon, this many days after 1 March 2027. */
function setClock(days) {
  Date.realNow ??= Date.now;
  const lead = Date.parse('2027-03-01T12:00Z') + days * 86_400_000 - Date.realNow();
  Date.now = () => Date.realNow() + lead;
}

/** A browser with nothing stored, until the test ends. */
export async function newBrowser(site, test) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await site.open('', { script: '', timezoneId: 'UTC', permissions, ...CALM_WINDOW });
  page.setDefaultTimeout(60_000);
  test.after(() => page.context().close());
  return page;
}

/** `link` is the address that a friend should be sent, if there is one. */
export async function visit(page, work, address, { isFramed = false, days = 0, link, pupil } = {}) {
  await page.addInitScript(setClock, days);
  await page.goto(address);
  const frame = isFramed ? page.frameLocator('iframe') : page;
  const game = frame.locator(work.tag);
  const player = playerOn(page, work.tag, frame);
  await game.scrollIntoViewIfNeeded();
  await player.until((game) => ['ready', 'error'].includes(game.status));
  return {
    page,
    game,
    player,
    link,
    async play() {
      await player.click(work.words?.play ?? 'Play');
      await player.until((game) => game.status === 'playing');
      if (pupil) await giveName(player, pupil);
    },
  };
}
