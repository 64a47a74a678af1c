/** Remakes the pictures in docs/images by playing the built games. Name tags to remake only theirs. */
import { fileURLToPath } from 'node:url';
import { DESKTOP, hear, PHONE, startSite } from '../test/pages/site.js';
import { GAMES } from './games.js';

const FULL_PAGE =
  '<style>body { margin: 0; background: #000 } body > * { height: 100vh } ::part(stage) { outline: 0 }</style>';
const site = await startSite();

for (const tag of process.argv.length > 2 ? process.argv.slice(2) : GAMES) {
  const { default: scenes } = await import(`./screenshots/${tag}.js`);
  for (const { name, phone, attributes = '', play } of scenes) {
    const page = await site.open(
      `${FULL_PAGE}<${tag} muted storage="off" ${attributes}></${tag}>`,
      phone ? PHONE : DESKTOP,
    );
    await hear(page, 'game-ready');
    await page.locator('[part~=play]').click();
    await play(page);
    await page.waitForTimeout(1500); // For the last, sharp frame.
    await page.screenshot({
      path: fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url)),
      quality: 88,
    });
    await page.context().close();
  }
}
await site.close();
