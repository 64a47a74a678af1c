/** Puts tags on the test page, and waits for what they do. */
import { resetMouse, setViewport } from '@web/test-runner-commands';

const EVENTS = 'ready start change score win lose complete pause resume error'.split(' ');
const PATIENCE_MS = 90_000;

const mounted = [];

afterEach(async () => {
  for (const element of mounted.splice(0)) element.remove();
  await resetMouse();
  localStorage.clear();
  scrollTo(0, 0);
});

export const resizeWindow = (width = 800, height = 600, deviceScaleFactor = 1) =>
  setViewport({ width, height, deviceScaleFactor });

/** Waits for a state, and gives it. */
export async function until(check, what = String(check)) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Lets observers and renders that are due take place, before a test says that nothing happened. */
export async function frames(count = 3) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
}

/** Adds any element to the page for the length of the test. */
export function add(name, style = '', parent = document.body) {
  const element = typeof name === 'string' ? document.createElement(name) : name;
  element.style.cssText += style;
  mounted.push(element);
  parent.append(element);
  return element;
}

/**
 * A tag that is not on the page yet. `game.heard` lists its events as `{ type, ...detail }`, and
 * `game.types()` their names without `game-`. It is small and muted unless told otherwise.
 */
export function create(tag, attributes = {}) {
  const game = document.createElement(tag);
  const all = { style: 'width: 360px; height: 520px', muted: '', ...attributes };
  for (const [name, value] of Object.entries(all)) {
    if (value !== undefined)
      game.setAttribute(name, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  game.heard = [];
  game.types = () => game.heard.map(({ type }) => type.replace('game-', ''));
  for (const name of EVENTS)
    game.addEventListener(`game-${name}`, ({ type, detail }) =>
      game.heard.push({ type, ...detail }),
    );
  return game;
}

export function mount(tag, attributes, parent) {
  return add(create(tag, attributes), '', parent);
}

/** Waits until an event has been heard `count` times, and gives the last. A fatal error ends the wait. */
export function hear(game, type, count = 1) {
  return until(() => {
    const event = game.heard.filter((each) => each.type === type)[count - 1];
    if (!event && game.status === 'error' && type !== 'game-error')
      throw new Error(game.heard.at(-1)?.message);
    return event;
  }, `${type} number ${count}`);
}

export async function ready(tag, attributes, parent) {
  const game = mount(tag, attributes, parent);
  await hear(game, 'game-ready');
  await game.updateComplete;
  return game;
}

export async function started(tag, attributes, parent) {
  const game = mount(tag, attributes, parent);
  await game.start();
  return game;
}

export const inside = (game, selector) => game.shadowRoot.querySelector(selector);

export const announced = (game) => inside(game, '[role=status]').textContent.trim();

export const nameOf = (button) =>
  (button.ariaLabel ?? button.textContent).trim().replace(/\s+/g, ' ');

/** The buttons that a player could press now. */
export function buttons(game) {
  const all = [...game.shadowRoot.querySelectorAll('button')];
  return all.filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('[inert]'),
  );
}

export function button(game, name) {
  return buttons(game).find((each) =>
    name instanceof RegExp ? name.test(nameOf(each)) : nameOf(each) === name,
  );
}

/** The pixels of the scene, as `toBlob()` gives them. */
export async function pixels(game) {
  const bitmap = await createImageBitmap(await game.toBlob());
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  pen.drawImage(bitmap, 0, 0);
  return pen.getImageData(0, 0, bitmap.width, bitmap.height);
}
