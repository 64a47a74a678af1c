/** Remakes the pictures in docs/images by playing the built games. Name tags to remake only theirs. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DESKTOP, hear, PHONE, startSite } from '../test/pages/site.js';
import { GAMES } from './games.js';

const FULL_PAGE =
  '<style>body { margin: 0; background: #000 } body > * { height: 100vh } ::part(stage) { outline: 0 }</style>';
const imagePath = (name) => fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url));
const site = await startSite({ flags: [] });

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
      path: imagePath(name),
      quality: 88,
    });
    await page.context().close();
  }
}

// The README's banner: each game's phone picture, side by side.
const pictures = GAMES.map((tag) =>
  site.serve(`/${tag}.jpg`, readFileSync(imagePath(`${tag}-phone`))),
);
const banner = await site.open(
  `<style>body { display: flex; gap: 16px; margin: 0; padding: 16px; background: #14161c } img { width: 300px; border-radius: 14px }</style>
  ${pictures.map((url) => `<img src="${url}">`).join('')}`,
  { script: '', viewport: { width: GAMES.length * 316 + 16, height: 565 } },
);
await banner.screenshot({ path: imagePath('games'), quality: 88 });
await site.close();
