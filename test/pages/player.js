import assert from 'node:assert/strict';

/**
 * The check, tried in the page for up to a second, which costs far less than a trip there each time.
 * Not `waitForFunction`, which needs `eval` in the page and so fails under a strict CSP.
 */
const polling = (check) =>
  new Function(
    'game',
    'argument',
    `return (async () => {
      for (let tries = 0; tries < 50 && game.isConnected; tries++) {
        const result = await (${check})(game, argument);
        if (result) return result;
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    })()`,
  );

/** What a driver in test/games/ plays with, on a page or in one of its frames. */
export function playerOn(page, selector, frame = page) {
  const game = frame.locator(selector).first();
  return {
    press: (key) => page.keyboard.press(key),
    down: (key) => page.keyboard.down(key),
    up: (key) => page.keyboard.up(key),
    type: (text) => page.keyboard.type(text),
    click: (name) => game.getByRole('button', { name, exact: true }).last().click(),
    read: (look, argument) => game.evaluate(look, argument),
    async until(check, argument) {
      const deadline = Date.now() + 90_000;
      for (;;) {
        const result = await game.evaluate(polling(check), argument);
        if (result) return result;
        if (Date.now() > deadline) throw new Error(`Gave up waiting for: ${check}`);
      }
    },
  };
}

/** Answers the question that a game with `hand-in` begins with. */
export async function giveName(player, name) {
  await player.until((game) => game.shadowRoot.activeElement?.matches('.hand-in-name input'));
  await player.type(name);
  await player.press('Enter');
  await player.until((game) => !game.shadowRoot.querySelector('.hand-in-name'));
}

/** Presses Play and wins, and checks that the page heard of each step once. */
export async function playToWin(driver, page, frame = page) {
  const player = playerOn(page, driver.tag, frame);
  await player.read((game) => game.scrollIntoView());
  await player.click('Play');
  await player.until((game) => game.status === 'playing');
  await driver.win(player);
  const heard = await player.read(({ localName }) =>
    window.heard.flatMap(({ game, type }) =>
      game === localName && /ready|start|win/.test(type) ? type : [],
    ),
  );
  assert.deepEqual(heard, ['game-ready', 'game-start', 'game-win']);
  return player;
}
