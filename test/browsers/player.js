import { waitFor } from './wait-for.js';

/** Runs in the page: the middle of the last button of that name, once a click there would reach it. */
function findButton(game, name) {
  const nameOf = (button) =>
    button.getAttribute('aria-label') ?? button.textContent.replace(/\s+/g, ' ').trim();
  const button = [...game.shadowRoot.querySelectorAll('button:enabled')].findLast(
    (each) => nameOf(each) === name && each.checkVisibility() && !each.closest('[inert]'),
  );
  if (!button) return null;
  button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  return button.contains(game.shadowRoot.elementFromPoint(x, y)) ? { x, y } : null;
}

/** What a driver in test/games/ plays with, in a browser from `firefox.js` or `webkit.js`. */
export function playerIn(browser, tag) {
  const read = (look, argument) =>
    browser.evaluate(`(${look})(document.querySelector('${tag}'), ${JSON.stringify(argument)})`);

  async function hold(keys) {
    for (const key of keys) await browser.down(key);
    for (const key of keys.toReversed()) await browser.up(key);
  }

  return {
    read,
    down: browser.down,
    up: browser.up,
    press: (chord) => hold(chord.split(/\+(?=.)/)),
    until: (check, argument) => waitFor(check, () => read(check, argument)),
    async type(text) {
      for (const character of text) await hold([character]);
    },
    async click(name) {
      let last;
      // A dialog slides in, so the button must be found twice in one place.
      const place = await waitFor(`the button "${name}"`, async () => {
        const before = last;
        last = await read(findButton, name);
        return last && last.x === before?.x && last.y === before.y && last;
      });
      await browser.clickAt(place);
    },
  };
}
