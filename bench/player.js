/** Real input at a person's pace. It runs next to no script in the page, which would be timed too. */

const BETWEEN_ACTIONS_MS = 250;
const BETWEEN_MOVES_MS = 16;

function findButton(game, { source, flags }) {
  const found = [...game.shadowRoot.querySelectorAll('button')].findLast(
    (button) =>
      new RegExp(source, flags).test((button.ariaLabel ?? button.textContent).trim()) &&
      button.checkVisibility() &&
      !button.closest('[inert]'),
  );
  found?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return found?.getBoundingClientRect().toJSON();
}

const fieldOf = ({ shadowRoot }) =>
  (shadowRoot.querySelector('.playfield') ?? shadowRoot.host).getBoundingClientRect().toJSON();

export async function quietPlayer(page, tag) {
  const game = await page.evaluateHandle((tag) => document.querySelector(tag), tag);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  async function until(check, argument) {
    for (let tries = 0; tries < 300; tries++) {
      const result = await game.evaluate(check, argument);
      if (result) return result;
      await wait(100);
    }
    throw new Error(`<${tag}>: gave up waiting for ${check.name} ${JSON.stringify(argument)}`);
  }

  return {
    wait,
    until,
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await wait(BETWEEN_ACTIONS_MS);
      }
    },
    async hold(key, ms) {
      await page.keyboard.down(key);
      await wait(ms);
      await page.keyboard.up(key);
    },
    async click(name) {
      const { source, flags } = name instanceof RegExp ? name : new RegExp(`^${name}$`);
      await until(findButton, { source, flags });
      await wait(2 * BETWEEN_ACTIONS_MS); // Its panel may still be sliding in.
      const { x, y, width, height } = await until(findButton, { source, flags });
      await page.mouse.click(x + width / 2, y + height / 2);
    },
    /** The points are shares of the playfield. */
    async drag(points) {
      const { x, y, width, height } = await game.evaluate(fieldOf);
      for (const [index, [across, down]] of points.entries()) {
        await page.mouse.move(x + across * width, y + down * height);
        await (index === 0 ? page.mouse.down() : wait(BETWEEN_MOVES_MS));
      }
      await page.mouse.up();
    },
  };
}
