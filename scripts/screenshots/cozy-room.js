import { readFileSync } from 'node:fs';
import { escapeHtml } from '../../test/pages/drivers.js';

const SHOWROOM = new URL('../../demo/examples/cozy-room/showroom.json', import.meta.url);

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

export default [
  {
    name: 'cozy-room',
    attributes: `config="${escapeHtml(readFileSync(SHOWROOM, 'utf8'))}"`,
    async play(page) {
      await click(page, 'Living room');
      await click(page, 'Pouf');
    },
  },
  {
    name: 'cozy-room-phone',
    phone: true,
    async play(page) {
      await click(page, 'Pets');
      await page.locator('.notice .message').waitFor({ state: 'detached' });
    },
  },
];
