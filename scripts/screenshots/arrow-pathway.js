async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Gives two arrows, and runs them, which leaves a trail to plan from. */
async function tryTwoArrows(page) {
  await pressAll(page, ['h', 'h', 'f', 'g']);
  await page.getByRole('button', { name: 'Stop' }).waitFor();
  await page.getByRole('button', { name: 'GO' }).waitFor();
  await page.locator('.message').waitFor({ state: 'detached' });
  await page.keyboard.press('f');
}

export default [
  { name: 'arrow-pathway', attributes: 'level="27"', play: tryTwoArrows },
  {
    name: 'arrow-pathway-phone',
    phone: true,
    attributes: 'level="7"',
    play: (page) => pressAll(page, ['h', 'h', '3']),
  },
];
