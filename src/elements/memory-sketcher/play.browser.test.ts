import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  centreOf,
  click,
  clickAt,
  dragThrough,
  press,
  tap,
  tapAt,
  touchThrough,
} from '../../../test/support/input.js';
import {
  announced,
  button,
  frames,
  hear,
  inside,
  mount,
  pixels,
  ready,
  started,
  until,
} from '../../../test/support/page.js';
import { levels } from './authoring.js';
import './index.js';

const TAG = 'memory-sketcher';
const LONG_STUDY = { 'study-time': 600 };
const [TRIANGLE] = levels[0].strokes;

/** Roughly where a spot of the drawing area is in the window, which is as well as a player knows. */
function pointOf(game, [x, y], below = 0) {
  const field = inside(game, '.playfield');
  const [middleX, middleY] = centreOf(field);
  const side = Math.min(field.offsetWidth / 1.13, field.offsetHeight / 1.08);
  return [middleX + (x - 0.5) * side, middleY + (y - 0.5) * side * 0.96 + below];
}

const pointsOf = (game, stroke, below) => stroke.map((dot) => pointOf(game, dot, below));
const strokesOf = (game) => game.exportState().strokes;

async function drawing(attributes) {
  const game = await started(TAG, { ...LONG_STUDY, ...attributes });
  await click(game, 'Got it');
  return game;
}

/** Whether the ghost's grey lies on the triangle's base. */
async function showsPicture(game) {
  const { data, width } = await pixels(game);
  const { left, top } = game.getBoundingClientRect();
  const [x, y] = pointOf(game, [0.4, TRIANGLE[1][1]]);
  const reds = Array.from(
    { length: 30 },
    (_, row) => data[((Math.round(y - top) - 15 + row) * width + Math.round(x - left)) * 4],
  );
  return Math.min(...reds) < 170;
}

describe('<memory-sketcher>', () => {
  it('shows the picture only during the study, whose time stops in a pause', async () => {
    const game = await ready(TAG, LONG_STUDY);
    expect(await showsPicture(game)).to.equal(false);
    await click(game, 'Play');
    await until(() => showsPicture(game));
    await dragThrough(pointsOf(game, TRIANGLE));
    expect(strokesOf(game)).to.eql([]);

    game.pause();
    game.studyTime = 0.1;
    await frames(20);
    expect([await showsPicture(game), inside(game, '[role=timer]').checkVisibility()]).to.eql([
      false,
      true,
    ]);
    game.resume();
    await until(() => button(game, 'Draw'));
    expect(await showsPicture(game)).to.equal(false);
  });

  it('waits to be asked for the picture after an autostart', async () => {
    const game = mount(TAG, { autostart: '', 'study-time': 0.1 });
    await hear(game, 'game-start');
    await frames(20);
    await click(game, 'Show me');
    await until(() => button(game, 'Draw'));
  });

  it('is won by mouse, with a peek that costs points and not the pass', async () => {
    const game = await drawing({ 'pass-mark': 95 });
    game.hint();
    expect(await showsPicture(game)).to.equal(true);
    await until(async () => !(await showsPicture(game)));
    await dragThrough(pointsOf(game, TRIANGLE));
    await click(game, 'Done');
    const win = await hear(game, 'game-win');
    expect(win.accuracy).to.be.at.least(95);
    expect(win).to.include({ score: win.accuracy - 10, hintsUsed: 1 });
    expect(inside(game, '[part=dialog]').textContent).to.include('Masterpiece!');
    await click(game, 'Next level');
    expect([game.currentLevel, strokesOf(game)]).to.eql([2, []]);
  });

  it('is won by touch, with the ink 50 px above the finger', async () => {
    const game = await drawing();
    const spot = pointOf(game, [0.5, 0.5]).map(Math.round);
    await clickAt(spot);
    await tapAt([spot[0], spot[1] + 50]);
    await until(() => strokesOf(game).length === 2);
    const [[byMouse], [byTouch]] = strokesOf(game);
    expect(Math.hypot(byMouse[0] - byTouch[0], byMouse[1] - byTouch[1])).to.be.below(0.004);
    await tap(game, 'Clear');
    await until(() => strokesOf(game).length === 0);
    await touchThrough(pointsOf(game, TRIANGLE, 50));
    await tap(game, 'Done');
    expect((await hear(game, 'game-win')).accuracy).to.be.at.least(90);
  });

  it('lets a finger begin a line on the bottom edge of the drawing area', async () => {
    const game = await drawing({ style: 'width: 360px; height: 480px' });
    for (const x of [0.05, 0.5, 0.95]) await tapAt(pointOf(game, [x, 1], 50));
    await until(() => strokesOf(game).length === 3);
    for (const [[, y]] of strokesOf(game)) expect(y).to.be.above(0.97);
  });

  it('glides the pen while a key is held, and is won by keyboard alone', async () => {
    const game = await started(TAG, {
      config: {
        levels: [
          {
            strokes: [
              [
                [0.5, 0.5],
                [1, 0.5],
              ],
            ],
          },
        ],
      },
      ...LONG_STUDY,
    });
    await press('Space');
    await press('Space');
    await sendKeys({ down: 'ArrowRight' });
    await until(async () => {
      const { data, width } = await pixels(game);
      const [x, y] = pointOf(game, [0.8, 0.5]).map(Math.round);
      return [...Array(20).keys()].some((row) => data[((y - 18 + row) * width + x) * 4] < 60);
    });
    for (let step = 0; step < 3; step++) await press('Shift+KeyD');
    await sendKeys({ up: 'ArrowRight' });
    await press('Space');
    await press('Enter');
    expect((await hear(game, 'game-win')).accuracy).to.be.at.least(95);
  });

  it('fails a poor drawing, explains why, and shows the picture again on a new sheet', async () => {
    const game = await drawing();
    await dragThrough(
      pointsOf(game, [
        [0.1, 0.3],
        [0.9, 0.3],
      ]),
    );
    await click(game, 'Done');
    expect(await hear(game, 'game-lose')).to.include({ reason: 'inaccurate' });
    expect(announced(game)).to.match(
      /Try Again .* Missing lines cost the most\. 6\d% of the picture was missed, and 0% of the ink was stray/,
    );
    expect([game.undo(), game.hint()]).to.eql([false, false]);
    expect(inside(game, '[part=dialog] h2').textContent).to.equal('Try Again');
    await click(game, 'Retry');
    await hear(game, 'game-start', 2);
    expect(strokesOf(game)).to.eql([]);
    await until(() => showsPicture(game));
    await click(game, 'Got it');
    await dragThrough(pointsOf(game, TRIANGLE));
    await click(game, 'Done');
    await hear(game, 'game-win');
  });

  it('crumples a failed sheet by itself, and shows the picture only when asked', async () => {
    const game = await drawing();
    game.importState({ ...game.exportState(), strokes: [TRIANGLE.slice(1, 3)] });
    await click(game, 'Done');
    expect(await showsPicture(game)).to.equal(true); // The ink lies on its base.
    await until(() => !inside(game, '.legend').checkVisibility());
    await until(async () => !(await showsPicture(game)));
    expect(game.types().at(-1)).to.equal('lose');
    await click(game, 'Retry');
    await until(() => button(game, 'Got it'));
  });

  it('places pins that ink snaps to, removes one with a tap, and undoes stroke by stroke', async () => {
    const game = await drawing();
    await click(game, 'Pin');
    for (const spot of [
      [0.2, 0.2],
      [0.8, 0.8],
      [0.8, 0.8],
    ])
      await clickAt(pointOf(game, spot));
    const { pins } = game.exportState();
    expect([pins.length, strokesOf(game)]).to.eql([1, []]);
    await click(game, 'Draw');
    await dragThrough(
      pointsOf(game, [
        [0.21, 0.21],
        [0.6, 0.2],
      ]),
    );
    await dragThrough(
      pointsOf(game, [
        [0.3, 0.6],
        [0.6, 0.6],
      ]),
    );
    await click(game, 'Undo');
    expect(strokesOf(game).map(([[x, y]]) => [x, y])).to.eql(pins);
    await click(game, 'Redo');
    expect(strokesOf(game)).to.have.length(2);
  });
});
