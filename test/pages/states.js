/** Each state of a tag that loads on a click, with the way to it from the one before. */
export function statesOf(driver, page, player) {
  return {
    idle: () => player.until((game) => game.status === 'idle'),
    ready: () => player.read((game) => game.toBlob().then(() => true)),
    playing: () => player.click('Play'),
    paused: () => player.click('Pause'),
    confirming: () => player.click('Reset progress'),
    async moved() {
      await player.click('Cancel');
      await player.click('Resume');
      await driver.move(player);
    },
    async won() {
      await driver.win(player);
      await page.locator('[part=dialog]').waitFor();
    },
    async builtIn() {
      await player.read((game) => Object.assign(game, { config: undefined, id: 'other' }).start());
    },
    ...driver.tour,
    async error() {
      await player.read((game, text) => (game.config = text), driver.badContent.text);
      await player.until((game) => game.status === 'error');
    },
  };
}
