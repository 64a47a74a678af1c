import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import {
  centreOf,
  click,
  clickAt,
  dragThrough,
  press,
  tap,
  tapAt,
  touch,
  touchThrough,
} from '../../../test/support/input.js';
import {
  add,
  announced,
  button,
  frames,
  hear,
  inside,
  pixels,
  ready,
  started,
  until,
} from '../../../test/support/page.js';
import { findTiles } from '../../core/model/grid.js';
import { levels, solve } from './authoring.js';
import './index.js';

const TAG = 'arrow-pathway';
const NAMES = { U: /^Up arrow/, R: /^Right arrow/, D: /^Down arrow/, L: /^Left arrow/ };
const GAPS = { grid: ['.....', 'S...E', '#.#.#'], arrows: 'URR' };
const BRIDGES = [
  { x: 1, y: 1, arrow: 'R' },
  { x: 3, y: 1, arrow: 'R' },
];
const TRAIL = [0x0a, 0x5f, 0xc0];
/** In cells: the frame round a board, both sides together. */
const FRAME = 0.52;

const placedOn = (game) => game.exportState().placed;
const withLevel = (level, attributes) => started(TAG, { config: level, ...attributes });

function pointOf(game, { grid }, { x, y }) {
  const field = inside(game, '.playfield');
  const [columns, rows] = [grid[0].length, grid.length];
  const cell = Math.min(field.clientWidth / (columns + FRAME), field.clientHeight / (rows + FRAME));
  const [left, top] = centreOf(field);
  return [left + (x - (columns - 1) / 2) * cell, top + (y - (rows - 1) / 2) * cell];
}

async function colourAt(game, [x, y]) {
  const { data, width } = await pixels(game);
  const box = game.getBoundingClientRect();
  const start = 4 * (Math.round(y - box.y) * width + Math.round(x - box.x));
  return [...data.slice(start, start + 3)];
}

async function countOf(game, colour) {
  const { data } = await pixels(game);
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (colour.every((value, channel) => Math.abs(data[at + channel] - value) < 2)) count++;
  return count;
}

function byPointer(pressButton, pressAt) {
  return async (game, level, plan) => {
    for (const placement of plan) {
      const before = placedOn(game).length;
      await pressButton(game, NAMES[placement.arrow]);
      await until(() => button(game, NAMES[placement.arrow]).ariaPressed === 'true');
      await pressAt(pointOf(game, level, placement));
      await until(() => placedOn(game).length > before);
    }
    await pressButton(game, 'GO');
  };
}

async function byKeyboard(game, { grid, arrows }, plan) {
  const slots = [...'URDL'].filter((arrow) => arrows.includes(arrow));
  let [cursor] = findTiles(grid, 'S');
  for (const { x, y, arrow } of plan) {
    await press(`Digit${slots.indexOf(arrow) + 1}`);
    for (let step = Math.abs(x - cursor.x); step > 0; step--)
      await press(x > cursor.x ? 'ArrowRight' : 'KeyA');
    for (let step = Math.abs(y - cursor.y); step > 0; step--)
      await press(y > cursor.y ? 'KeyS' : 'ArrowUp');
    await press('Enter');
    cursor = { x, y };
  }
  await press('g');
}

function arrange(game, placed) {
  game.importState({ ...game.exportState(), placed });
  return game.updateComplete;
}

describe('<arrow-pathway>', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('is won by touch, mouse and keyboard, with its events in order', async () => {
    const game = await ready(TAG, { levels: '3-5' });
    await tap(game, 'Play');
    await hear(game, 'game-start');
    const inputs = [byPointer(tap, tapAt), byPointer(click, clickAt), byKeyboard];
    for (const [index, input] of inputs.entries()) {
      const level = levels[index + 2];
      await input(game, level, solve(level));
      const figures = { level: index + 1, score: 100, arrows: 2, par: 2, hintsUsed: 0 };
      expect(await hear(game, 'game-win', index + 1)).to.include(figures);
      if (index < 2) await click(game, 'Next level');
    }
    expect(
      game
        .types()
        .filter((type) => type !== 'change')
        .join(' '),
    ).to.equal('ready start score win start score win start score win complete');
  });

  for (const [reason, ground] of Object.entries({ spiked: '#X#', fell: '#.#', loop: '#U#' })) {
    it(`loses with "${reason}", leaves a trail and its arrows, and starts anew on GO`, async () => {
      const game = await withLevel({ grid: ['.#.', 'S.E', ground], arrows: 'UR' });
      const plan = [{ x: 0, y: 0, arrow: 'U' }];
      await arrange(game, plan);
      expect(await countOf(game, TRAIL)).to.equal(0);
      await click(game, 'GO');
      expect(await hear(game, 'game-lose')).to.include({ reason });
      expect([game.status, placedOn(game)]).to.eql(['playing', plan]);
      expect(await countOf(game, TRAIL)).to.be.above(50);
      await until(() => announced(game).includes('The run ended at row'));
      await click(game, 'GO');
      await hear(game, 'game-lose', 2);
      expect(game.types().slice(-3)).to.eql(['lose', 'start', 'lose']);
    });
  }

  it('moves a placed arrow, returns it, and buzzes for 20 ms as each snaps', async () => {
    const buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern);
    try {
      const game = await withLevel(GAPS);
      const at = (x, y) => clickAt(pointOf(game, GAPS, { x, y }));
      await at(1, 0);
      expect(announced(game)).to.equal('Pick up an arrow first.');
      await click(game, NAMES.U);
      await at(0, 2);
      expect(placedOn(game)).to.eql([]);
      await at(1, 0);
      await at(1, 0);
      await at(2, 0);
      expect(placedOn(game)).to.eql([{ x: 2, y: 0, arrow: 'U' }]);
      await at(2, 0);
      await at(2, 0);
      expect(placedOn(game)).to.eql([]);
      expect(buzzes).to.eql([20, 20]);
    } finally {
      delete navigator.vibrate;
    }
  });

  it('gives nine columns the whole width of a phone, and forgives a finger that just misses', async () => {
    const level = { grid: ['~.~~~~~~~', 'S.......E', '#########'], arrows: 'R' };
    const game = await withLevel(level, { style: 'width: 360px; height: 600px' });
    const { left } = game.getBoundingClientRect();
    const [, y] = pointOf(game, level, { x: 1, y: 0 });
    await tap(game, NAMES.R);
    await until(() => button(game, NAMES.R).ariaPressed === 'true');
    await clickAt([left + 39, y]);
    expect(placedOn(game)).to.eql([]);
    await tapAt([left + 86, y]);
    await until(() => placedOn(game).length > 0);
    expect(placedOn(game)).to.eql([{ x: 1, y: 0, arrow: 'R' }]);
  });

  it('is drawn in its colours, and marks in green only the cells that take an arrow', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const level = { ...GAPS, grid: GAPS.grid.with(0, '..~..') };
    const game = await withLevel(level);
    await arrange(game, [BRIDGES[0]]);
    for (const colour of [
      [0x1e, 0x90, 0xff],
      [0xff, 0xff, 0x00],
      [0x55, 0x44, 0x77],
      [0xff, 0xda, 0xb9],
    ])
      expect(await countOf(game, colour), String(colour)).to.be.above(200);
    const greenCells = async () => {
      const green = [];
      for (const cell of findTiles(level.grid, '.~#')) {
        const [x, y] = pointOf(game, level, cell);
        // Beside the middle, which the dots of the cube's way may cover.
        const [red, strength] = await colourAt(game, [x + 12, y + 12]);
        if (strength > red + 50) green.push(`${cell.x},${cell.y}`);
      }
      return green.join(' ');
    };
    expect(await greenCells()).to.equal('');
    await click(game, NAMES.U);
    expect(await greenCells()).to.equal('0,0 1,0 3,0 4,0 2,1 3,1 1,2 3,2');
    await press('Escape');
    expect([await greenCells(), game.paused]).to.eql(['', false]);
  });

  it('stops a run without a loss, and Reset Level can be undone', async () => {
    const level = { grid: ['S.............E', '#############.#'], arrows: 'RR' };
    const plan = [{ x: 13, y: 0, arrow: 'R' }];
    const game = await withLevel(level);
    await arrange(game, plan);
    expect(inside(game, '.bar').offsetHeight).to.be.at.least(80);
    await click(game, 'GO');
    expect(game.hint()).to.equal(false);
    await click(game, 'Stop');
    expect([placedOn(game), Boolean(button(game, 'GO'))]).to.eql([plan, true]);
    await click(game, 'Reset Level');
    expect(placedOn(game)).to.eql([]);
    await click(game, 'Undo');
    await click(game, 'GO');
    await click(game, 'Fast-forward');
    await hear(game, 'game-win');
    expect(game.types()).not.to.include('lose');
  });

  it('holds a run while paused', async () => {
    const game = await withLevel({ grid: ['S.E', '###'] });
    button(game, 'GO').click();
    game.pause();
    await frames(45);
    expect(game.status).to.equal('playing');
    game.resume();
    expect(await hear(game, 'game-win')).to.include({ arrows: 0, par: 0, score: 100 });
  });

  it('opens expanded where its bar and tray would leave no room for the board', async () => {
    const game = await ready(TAG, { config: GAPS, style: 'width: 320px; height: 320px' });
    await click(game, 'Play');
    await until(() => button(game, 'Exit expanded view'));
    expect(inside(game, '.playfield').clientHeight).to.be.above(200);
  });

  it('charges for an arrow over par', async () => {
    const game = await withLevel(GAPS);
    await arrange(game, [...BRIDGES, { x: 0, y: 0, arrow: 'U' }]);
    await press('g');
    expect(await hear(game, 'game-win')).to.include({ arrows: 3, par: 2, score: 90 });
  });

  it('hints an arrow at a time, takes a misplaced one for it, and plays the run', async () => {
    const game = await withLevel(GAPS);
    const astray = [0, 1].map((x) => ({ x, y: 0, arrow: 'R' }));
    await arrange(game, astray);
    await click(game, 'Hint');
    expect(placedOn(game)).to.eql([astray[1], BRIDGES[0]]);
    await press('h');
    expect(placedOn(game)).to.eql(BRIDGES);
    expect(await hear(game, 'game-win')).to.include({ hintsUsed: 2, arrows: 2, score: 80 });
  });

  it('reads the board to a screen reader, cell by cell', async () => {
    const game = await withLevel({ grid: ['S.K~RE', '#X####'], arrows: 'R' });
    await until(() => announced(game).startsWith('Level 1, Par 1. 6 columns, 2 rows.'));
    const said = [];
    for (const key of ['Left', 'Down', 'Right', 'Up', 'Right', 'Right', 'Right', 'Right']) {
      await press(`Arrow${key}`);
      said.push(announced(game));
    }
    expect(said).to.eql([
      'Cube, facing right, row 1, column 1',
      'Block, row 2, column 1',
      'Spikes, row 2, column 2',
      'Air, row 1, column 2',
      'Key, row 1, column 3',
      'Mist, takes no arrow, row 1, column 4',
      'Right arrow, fixed, row 1, column 5',
      'Locked exit, row 1, column 6',
    ]);
  });

  it('places with Enter after a tray button was pressed by key, and Delete takes back', async () => {
    const game = await withLevel(GAPS);
    button(game, NAMES.R).focus();
    for (const key of ['Enter', 'ArrowRight', 'Enter']) await press(key);
    expect(placedOn(game)).to.eql([BRIDGES[0]]);
    expect(announced(game)).to.equal('Right arrow placed at row 2, column 2.');
    await press('Delete');
    expect(placedOn(game)).to.eql([]);
  });
});

describe('dragging and zooming', () => {
  const WIDE = { grid: ['................', '......S........E', '#######.########'], arrows: 'R' };
  const fromTray = (game, to) => {
    const [x, y] = centreOf(button(game, NAMES.R));
    return [[x, y], [x, y - 20], [x, y - 60], to];
  };
  /** The area of the cube's blue, which grows with the zoom. */
  const blues = async (game) => {
    const { data } = await pixels(game);
    return data.filter((red, at) => at % 4 === 0 && red < 60 && data[at + 2] > 200).length;
  };

  for (const [how, drag] of Object.entries({ touch: touchThrough, mouse: dragThrough })) {
    it(`by ${how}: an arrow goes from the tray to a cell, to another, and off`, async () => {
      const game = await withLevel(GAPS);
      add('div', 'height: 3000px');
      const [first, second] = BRIDGES.map((cell) => pointOf(game, GAPS, cell));
      await drag(fromTray(game, first));
      await until(() => placedOn(game)[0]?.x === 1);
      expect(scrollY).to.equal(0);
      await drag([first, second, second]);
      await until(() => placedOn(game)[0]?.x === 3);
      await drag([second, first, centreOf(inside(game, '.level'))]);
      await until(() => placedOn(game).length === 0);
    });
  }

  it('enlarges small cells under a resting finger, which can then correct its aim', async () => {
    const game = await withLevel(WIDE);
    const small = await blues(game);
    await tap(game, NAMES.R);
    const [x, y] = pointOf(game, WIDE, { x: 8, y: 1 });
    await touch('touchStart', [[x, y]]);
    await until(async () => (await blues(game)) > 4 * small);
    // Two cells as they were, and one as they are.
    await touch('touchMove', [[x - 44, y]]);
    await touch('touchEnd');
    await until(() => placedOn(game).length > 0);
    expect(placedOn(game)).to.eql([{ x: 7, y: 1, arrow: 'R' }]);
    await until(async () => (await blues(game)) < 2 * small);
  });

  it('zooms with a pinch, and shows the whole board again for a run', async () => {
    const game = await withLevel(WIDE);
    const small = await blues(game);
    const [x, y] = pointOf(game, WIDE, { x: 7, y: 1 });
    const fingers = (gap) => [
      [x, y - gap],
      [x, y + gap],
    ];
    await touch('touchStart', fingers(20));
    for (const gap of [35, 50]) await touch('touchMove', fingers(gap));
    await touch('touchEnd');
    await until(async () => (await blues(game)) > 3 * small);
    await press('g');
    await hear(game, 'game-lose');
    await until(async () => (await blues(game)) < 2 * small);
  });
});
