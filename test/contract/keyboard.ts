import { expect } from '@open-wc/testing';
import { emulateMedia, sendKeys } from '@web/test-runner-commands';
import { devtools, playerOf, press } from '../support/input.js';
import { add, button, frames, ready, started, until } from '../support/page.js';

const CODES = 'KeyW KeyA KeyS KeyD KeyG KeyN KeyX Digit1'.split(' ');
/** What each layout has on those keys. */
const LAYOUTS = { Thai: 'ไฟหกเืปๅ', Russian: 'цфывптч1', AZERTY: 'zqsdgnx&' };
const ARROWS = { ArrowUp: 'KeyW', ArrowLeft: 'KeyA', ArrowDown: 'KeyS', ArrowRight: 'KeyD' };
const SHIFT = 8;

/** A player on another layout, who uses the keys in the place of W A S D for the arrows. */
function playerWith(letters, game) {
  return {
    ...playerOf(game),
    async press(chord) {
      const [name, shift] = chord.split('+').reverse();
      const code = ARROWS[name] ?? CODES.find((each) => each.at(-1) === name.toUpperCase());
      if (!code) return press(chord);
      const key = { code, key: letters[CODES.indexOf(code)], modifiers: shift ? SHIFT : 0 };
      for (const type of ['keyDown', 'keyUp'])
        await devtools('Input.dispatchKeyEvent', { type, ...key });
    },
  };
}

async function asksForFrames() {
  const original = window.requestAnimationFrame;
  let asked = 0;
  window.requestAnimationFrame = (callback) => (asked++, original(callback));
  for (let frame = 0; frame < 3; frame++) await new Promise(original);
  window.requestAnimationFrame = original;
  return asked > 0;
}

export function keyboardSuite(driver) {
  const { tag, content } = driver;

  describe('the keyboard', () => {
    afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

    it("leaves typing in the host's fields alone", async () => {
      const game = await started(tag, { config: content });
      const state = game.exportState();
      const field = add('input');
      field.focus({ preventScroll: true });
      await sendKeys({ type: 'wasd hzr' });
      await press(driver.key);
      await frames();
      expect([field.value, game.exportState()]).to.eql(['wasd hzr', state]);
    });

    it("keeps its keys from the host's hotkeys during play only, and lets Tab leave", async () => {
      const game = await ready(tag, { config: content });
      const after = add('input');
      const heard = [];
      const listening = new AbortController();
      for (const type of ['keydown', 'keyup'])
        document.addEventListener(type, ({ key }) => heard.push(key), listening);
      button(game, 'Play').focus();
      await press(driver.key);
      expect(heard.splice(0)).to.have.length(2);
      await game.start();
      await press(driver.key);
      expect(heard).to.eql([]);
      await press('F2');
      expect(heard).to.eql(['F2', 'F2']);
      listening.abort();
      for (let presses = 0; presses < 60 && document.activeElement !== after; presses++)
        await press('Tab');
      expect(document.activeElement).to.equal(after);
    });

    for (const [layout, letters] of Object.entries(LAYOUTS)) {
      it(`plays the same on a ${layout} layout`, async () => {
        const game = await started(tag, { config: content });
        const heard = [];
        const listening = new AbortController();
        document.addEventListener('keydown', ({ key }) => heard.push(key), listening);
        const player = playerWith(letters, game);
        await driver.move(player);
        await player.press('ArrowUp');
        listening.abort();
        expect([heard, game.exportState().progress.won]).to.eql([[], null]);
      });
    }

    it('lets go of a key that is held as focus leaves', async () => {
      await emulateMedia({ reducedMotion: 'reduce' }); // No idle flourish to wait for.
      const game = await started(tag, { config: content });
      await driver.move(playerOf(game));
      await sendKeys({ down: driver.key });
      add('input').focus({ preventScroll: true });
      await sendKeys({ up: driver.key });
      await until(async () => !(await asksForFrames()));
      expect(game.paused).to.equal(false);
    });
  });
}
