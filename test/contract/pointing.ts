import { expect } from '@open-wc/testing';
import { devtools, playerOf } from '../support/input.js';
import { add, frames, inside, ready, resizeWindow, until } from '../support/page.js';

/** Where a share of the playfield is in the window, as the browser itself lays it out. */
function pointAt(game, [across, down]) {
  const field = inside(game, '.playfield') ?? inside(game, '.frame');
  const mark = document.createElement('i');
  mark.style.cssText = 'position: absolute; inset: 0 auto auto 0';
  mark.style.translate = `${field.offsetWidth * across}px ${field.offsetHeight * down}px`;
  const { position } = field.style;
  if (getComputedStyle(field).position === 'static') field.style.position = 'relative';
  field.append(mark);
  const { x, y } = mark.getBoundingClientRect();
  mark.remove();
  field.style.position = position;
  return { x, y };
}

async function follow(game, path) {
  const points = path.map((share) => pointAt(game, share));
  const send = (type, point) =>
    devtools('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
  await send('mousePressed', points[0]);
  for (const point of points.slice(1)) await send('mouseMoved', point);
  await send('mouseReleased', points.at(-1));
}

export function pointingSuite({ tag, content, gesture }) {
  /** What the gesture does to a new game, after `change` has been made to the page around it. */
  async function outcomeAfter(change) {
    const details = add('details', 'width: 360px; margin-left: 200px');
    const game = await ready(
      tag,
      { config: gesture.content ?? content, loading: 'eager', storage: 'off' },
      details,
    );
    details.open = true;
    await change(game);
    await game.start();
    await gesture.prepare?.(playerOf(game));
    await frames();
    const before = gesture.outcome(game);
    await follow(game, gesture.path);
    await until(() => gesture.outcome(game) !== before);
    details.remove();
    return gesture.outcome(game);
  }

  describe('pointing', () => {
    it('hits what is under it when an ancestor is scaled, rotated and zoomed, and the pixel ratio changes', async () => {
      const plain = await outcomeAfter(() => undefined);
      const changed = await outcomeAfter(async (game) => {
        game.parentElement.style.cssText += 'zoom: 1.25; transform: rotate(70deg) scale(0.6)';
        // An emulated ratio reaches media queries only with a new size. The tag's own stays.
        await resizeWindow(810, 600, 1.5);
        await until(() => inside(game, 'canvas').width === 540);
      });
      expect(changed).to.equal(plain);
    });
  });
}
