/** Real input, sent through the browser. Points are `[x, y]` in the window. */
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';
import { button, inside, until } from './page.js';

export const devtools = (method, parameters = {}) =>
  executeServerCommand('devtools', { method, parameters });

/** A key, or a chord such as `Shift+ArrowRight`. */
export async function press(chord) {
  const [key, ...modifiers] = chord.split(/\+(?=.)/).reverse();
  for (const down of modifiers) await sendKeys({ down });
  await sendKeys({ press: key });
  for (const up of modifiers) await sendKeys({ up });
}

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

const whole = (point) => point.map(Math.round);

export const hover = (point) => sendMouse({ type: 'move', position: whole(point) });

export const clickAt = (point) => sendMouse({ type: 'click', position: whole(point) });

export async function dragThrough([first, ...rest]) {
  await hover(first);
  await sendMouse({ type: 'down' });
  for (const point of rest) await hover(point);
  await sendMouse({ type: 'up' });
}

/** `type` is `touchStart`, `touchMove`, `touchEnd` or `touchCancel`; each point is one finger. */
export function touch(type, points = []) {
  return devtools('Input.dispatchTouchEvent', {
    type,
    touchPoints: points.map(([x, y], id) => ({ x, y, id })),
  });
}

export async function touchThrough([first, ...rest]) {
  await touch('touchStart', [first]);
  for (const point of rest) await touch('touchMove', [point]);
  await touch('touchEnd');
}

export const tapAt = (point) => touchThrough([point]);

/** Points along a line from the middle of a game's stage. */
export function lineFromCentre(game, [across, down], steps = 4) {
  const [x, y] = centreOf(inside(game, '[part=stage]'));
  return Array.from({ length: steps + 1 }, (_, step) => [
    x + (across * step) / steps,
    y + (down * step) / steps,
  ]);
}

/** Where a button is, once it has appeared and stopped moving. */
async function buttonPoint(game, name) {
  const target = await until(() => button(game, name), `a button named ${name}`);
  const ending = game.shadowRoot
    .getAnimations()
    .filter((each) => each.effect.getComputedTiming().endTime < Infinity);
  for (const animation of ending) animation.finish();
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return centreOf(target);
}

export async function click(game, name) {
  await clickAt(await buttonPoint(game, name));
  await game.updateComplete;
}

/** Both halves in one place, whatever has come there in between. */
export async function doubleClick(game, name) {
  const [x, y] = await buttonPoint(game, name);
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount });
    await game.updateComplete;
  }
}

export async function tap(game, name) {
  await tapAt(await buttonPoint(game, name));
}

/** What a driver in test/games/ plays with. */
export function playerOf(game) {
  return {
    press,
    down: (key) => sendKeys({ down: key }),
    up: (key) => sendKeys({ up: key }),
    type: (text) => sendKeys({ type: text }),
    click: (name) => click(game, name),
    read: async (look, argument) => look(game, argument),
    until: (check, argument) => until(() => check(game, argument), String(check)),
  };
}
