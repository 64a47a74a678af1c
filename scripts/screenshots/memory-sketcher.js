import { levels } from '../../dist/lib/memory-sketcher/rules.js';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Gives the point of the window that lies over a spot of the paper, give or take an unsteady hand. */
async function handOn(page) {
  const { x, y, width, height } = await page.locator('.playfield').boundingBox();
  const side = Math.min(width / 1.13, height / 1.07);
  return ([across, down]) => [
    x + width / 2 + (across - 0.5 + 0.008 * Math.sin(down * 14)) * side,
    y + height / 2 + (down - 0.5 + 0.008 * Math.sin(across * 11)) * side * 0.96,
  ];
}

async function draw(page, stroke) {
  const [first, ...rest] = stroke.map(await handOn(page));
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
}

export default [
  {
    name: 'memory-sketcher',
    attributes: 'level="22" study-time="60"',
    async play(page) {
      await press(page, 'Got it');
      for (const stroke of levels[21].strokes) {
        await draw(page, stroke);
        await page.mouse.up();
      }
      await press(page, 'Done');
      await page.waitForTimeout(2000);
    },
  },
  {
    name: 'memory-sketcher-phone',
    phone: true,
    attributes: 'level="6" study-time="60"',
    async play(page) {
      const [star] = levels[5].strokes;
      const pointOf = await handOn(page);
      await press(page, 'Got it');
      await press(page, 'Pin');
      for (const corner of [0, 2, 4, 6, 8]) await page.mouse.click(...pointOf(star[corner]));
      await press(page, 'Draw');
      await draw(page, star.toReversed().slice(0, 6));
    },
  },
];
