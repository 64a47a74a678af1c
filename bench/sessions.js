/** What the benchmark's player does in each game: a little of all that is costly. */
import { levels as arrowLevels, solve as arrowsOf } from '../dist/lib/arrow-pathway/rules.js';
import { levels as roadLevels, solve } from '../dist/lib/road-blocks/rules.js';

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const ARROW_LEVEL = 27;
const ROAD_LEVEL = 55;

/** A circle round the middle of the playfield, as shares of its size. */
const loop = (radius, steps) =>
  Array.from({ length: steps }, (_, step) => [
    0.5 + radius * Math.sin(step / 8),
    0.55 + radius * (Math.cos(step / 8) - 1),
  ]);

/** For a game that has no session of its own yet: its driver's key, a hint and undo. */
export const plainSession = (key) => ({ level: 1, play: ({ press }) => press(key, 'h', 'z', key) });

export const SESSIONS = {
  'arrow-pathway': {
    level: ARROW_LEVEL,
    async play({ press, click, wait, until }) {
      await press('h', 'g');
      await wait(2000);
      // The last hint plays the run.
      await press('r', 'f', ...'h'.repeat(arrowsOf(arrowLevels[ARROW_LEVEL - 1]).length + 1));
      await until((game) => game.status === 'won');
      await click('Next level');
    },
  },
  'cozy-room': {
    level: 1,
    async play({ press, click, drag, wait }) {
      await click('Kitchen');
      await wait(1000);
      await click('Fridge');
      await drag(loop(0.1, 100));
      await press('r', 'c', 'q');
      for (const name of ['Done', 'Catalogue', 'Pets']) await click(name);
      await wait(1000);
      await click('Rabbit');
      await click('Save');
    },
  },
  'memory-sketcher': {
    level: 22,
    async play({ press, click, drag }) {
      await click('Got it');
      await drag(loop(0.15, 150));
      await press('h');
      await click('Done');
      await click('Retry');
    },
  },
  'mystery-room': {
    level: 1,
    async play({ press, click, hold, drag, wait }) {
      await hold('w', 1500);
      await press('Space');
      await drag(loop(0.2, 50));
      for (const room of [/study/i, /main/i, /archive/i]) {
        await click('Look around');
        await click(new RegExp(`^Door.*${room.source}`, 'i'));
        await wait(1000);
        await hold('w', 800);
      }
    },
  },
  'road-blocks': {
    level: ROAD_LEVEL,
    async play({ press, click, until }) {
      await press('h');
      for (const [made, move] of [...solve(roadLevels[ROAD_LEVEL - 1])].entries()) {
        await press(ARROWS[move]);
        await until((game, made) => game.exportState().moves.length > made, made);
      }
      await click('Next level');
    },
  },
};
