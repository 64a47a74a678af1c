/** A seeded player who does anything at all. STEPS and SEED make a longer or another run. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { drivers, SMALL_WINDOW } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';

const STEPS = Number(process.env.STEPS ?? 2000);
const SEED = Number(process.env.SEED ?? 1);

const site = await startSite();
after(() => site.close());

/** Runs in the page, with events of its own making: real ones would take minutes. */
async function playAtRandom(game, { steps, seed, content }) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const all = (selector) =>
    [...game.shadowRoot.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.closest('[inert]'),
    );
  const stage = game.shadowRoot.querySelector('[part=stage]');
  const pointer = (type, pointerId = 1, pointerType = pick(['mouse', 'touch'])) => {
    const { x, y, width, height } = stage.getBoundingClientRect();
    const place = { clientX: x + random() * width, clientY: y + random() * height };
    return () =>
      stage.dispatchEvent(
        new PointerEvent(type, { ...place, pointerId, pointerType, bubbles: true, composed: true }),
      );
  };
  const KEYS =
    'ArrowUp ArrowDown ArrowLeft ArrowRight ArrowUp ArrowRight Space Enter Delete Escape KeyZ KeyY KeyH KeyR KeyG KeyP KeyE KeyC KeyN Digit1 Digit2'.split(
      ' ',
    );
  const key = (type, code) => {
    const name = code.replace(/^Key|^Digit/, '').replace('Space', ' ');
    (game.shadowRoot.activeElement ?? stage).dispatchEvent(
      new KeyboardEvent(type, { code, key: name, bubbles: true, composed: true }),
    );
  };
  let kept = game.exportState();

  const often = [
    () => {
      const code = pick(KEYS);
      key('keydown', code);
      if (random() < 0.9) key('keyup', code);
    },
    () => {
      const at = state;
      for (const type of ['pointerdown', 'pointerup']) {
        state = at;
        pointer(type)();
      }
    },
    () =>
      ['pointerdown', 'pointermove', 'pointermove', 'pointerup'].forEach((type) =>
        pointer(type, 1, 'mouse')(),
      ),
    () =>
      pointer(pick(['pointerdown', 'pointermove', 'pointerup', 'pointercancel']), pick([1, 2]))(),
    // Not those that would open the browser's own file dialogs.
    () =>
      pick(
        all('button').filter(
          (each) =>
            !each.matches(':has(+ [type=file])') &&
            !/import|picture|file|link|png|json/i.test(each.textContent),
        ),
      )?.click(),
    () => game.paused && game.resume(),
  ];
  const seldom = [
    () => game[pick(['pause', 'restart', 'undo', 'redo', 'hint', 'hint', 'reset'])](),
    () =>
      Object.assign(game.style, {
        width: `${280 + random() * 100}px`,
        height: `${260 + random() * 300}px`,
      }),
    () =>
      Object.assign(
        game,
        pick([
          { level: pick([1, 2, 33, 'x']) },
          { lang: pick(['en', 'th']) },
          { maxHints: pick([0, 2, undefined]) },
          { volume: random() },
        ]),
      ),
    () => (random() < 0.5 ? (kept = game.exportState()) : game.importState(kept)),
    () =>
      stage.dispatchEvent(
        new WheelEvent('wheel', { deltaY: random() * 400 - 200, cancelable: true }),
      ),
    () =>
      all('input[type=text], input:not([type])').forEach((field) =>
        Object.assign(field, { value: pick(['', '32', '<b>', '๓']) }).dispatchEvent(
          new Event('input'),
        ),
      ),
    () => document.body.append(game),
  ];

  for (let step = 1; step <= steps; step++) {
    pick(random() < 0.9 ? often : seldom)();
    if (step % 500 === 0) {
      game.config = game.config ? undefined : content;
      await game.start();
      kept = game.exportState();
    }
    await (step % 16 === 0 ? new Promise(requestAnimationFrame) : game.updateComplete);
    const { score, status } = game;
    if (!Number.isInteger(score) || score < 0 || score > 100 || status === 'error')
      throw new Error(`Step ${step}: ${status}, score ${score}`);
  }
  for (const id of [1, 2]) pointer('pointercancel', id)();
  for (const code of KEYS) key('keyup', code);
}

for (const driver of drivers) {
  const { tag, content } = driver;

  it(`<${tag}> survives ${STEPS} random steps, and can then still be won`, async () => {
    const page = await site.open(`<${tag} lang="en" muted></${tag}>`, {
      ...SMALL_WINDOW,
      deviceScaleFactor: 0.25,
    });
    const player = playerOn(page, tag);
    await player.read((game) => game.start());
    await player.read(playAtRandom, { steps: STEPS, seed: SEED, content });
    assert.deepEqual(page.faults, []);

    await player.read(async (game, config) => {
      Object.assign(game, { config, lang: 'en', level: 1, maxHints: undefined, style: '' });
      await game.start();
      game.reset();
    }, content);
    await driver.win(player);
    assert.deepEqual(
      await page.evaluate(() => window.heard.filter(({ code }) => code && code !== 'attribute')),
      [],
    );
    await closeClean(page);
  });
}
