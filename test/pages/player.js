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
      // Not `waitForFunction`, which needs `eval` and so fails under a strict CSP.
      for (;;) {
        const result = await game.evaluate(check, argument);
        if (result) return result;
        if (Date.now() > deadline) throw new Error(`Gave up waiting for: ${check}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    },
  };
}
