/** Whose mark it is, and of what: a quiz played as pupils really play one. */
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { readResults } from 'game-tags/results';
import { examine } from '../games/mystery-room.js';
import { CALM_WINDOW, markup } from '../pages/drivers.js';
import { giveName, playerOn } from '../pages/player.js';
import { startSite } from '../pages/site.js';

const TAG = 'mystery-room';
const NILE = {
  question: 'Cairo is on the…',
  answer: 'Nile',
  hints: ['It is long.'],
  spot: 'main-desk',
};
const LIMA = { question: 'Peru is run from…', answer: 'Lima', points: 3, spot: 'main-desk' };
const QUIZ = { wrongPenalty: 10, puzzles: [NILE, LIMA] };

const site = await startSite();
after(() => site.close());

/** One computer, and one address whose quiz may change. */
async function classroom(test) {
  const page = await site.open('', CALM_WINDOW);
  test.after(() => page.context().close());
  const player = playerOn(page, TAG);
  const pupil = {
    page,
    player,
    async open(content, name, attributes = name ? 'hand-in' : '') {
      await page.reload();
      await page.evaluate(
        (html) => (document.body.innerHTML = html),
        markup({ tag: TAG, content }, `muted lang="en" ${attributes}`),
      );
      await player.click('Play');
      await player.until((game) => game.status === 'playing');
      if (name) await giveName(player, name);
    },
    async answer(note, ...answers) {
      await examine(player, note);
      for (const answer of answers) {
        await page.getByLabel('Your answer', { exact: true }).fill(answer);
        await player.press('Enter');
      }
    },
    async escape() {
      await examine(player, 'Exit door');
      await player.until((game) => game.status === 'won');
    },
    async fromMenu(...names) {
      for (const name of ['Pause', ...names]) await player.click(name);
    },
    async code() {
      await player.click('Get my code');
      const code = await page.getByRole('group', { name: 'Result code' }).innerText();
      await player.press('Escape');
      return readResults(code).results[0];
    },
    mark: () => player.read((game) => game.mark),
    solved: () => player.read((game) => game.exportState().puzzleSolved),
  };
  return pupil;
}

describe('the mark of a quiz', () => {
  it('costs a careful pupil a third of one question for a hint', async (test) => {
    const pupil = await classroom(test);
    await pupil.open(QUIZ);
    await pupil.player.press('h');
    await pupil.answer(/Cairo/, 'Nile');
    await pupil.answer(/Peru/, 'Lima');
    assert.equal(await pupil.mark(), 92);
  });

  it('is a guesser’s first answers, on screen too, and Play again leaves it', async (test) => {
    const pupil = await classroom(test);
    await pupil.open(QUIZ);
    await pupil.answer(/Cairo/, 'Nile');
    await pupil.answer(/Peru/, 'Quito', 'Cusco', 'Limma');
    await pupil.page.getByText('Check the spelling.').first().waitFor();
    await pupil.player.click('Show the answer');
    await pupil.page.getByRole('dialog').getByText('Lima').waitFor();
    await pupil.player.click('Continue');
    await pupil.escape();
    assert.match(await pupil.page.locator('.final').innerText(), /^Your mark\s*25$/);
    await pupil.player.click('Play again');
    await pupil.page.getByText('Playing again is practice.').first().waitFor();
    await pupil.answer(/Cairo/, 'Nile');
    await pupil.answer(/Peru/, 'Lima');
    await pupil.escape();
    assert.equal(await pupil.mark(), 25);
  });

  it('keeps five wrong tries through a restart, and only Reset begins another attempt', async (test) => {
    const pupil = await classroom(test);
    await pupil.open(QUIZ, 'Ada');
    await pupil.answer(/Cairo/, ...'abcde');
    await pupil.player.press('Escape');
    await pupil.player.read((game) => game.restart());
    await pupil.answer(/Cairo/, 'Nile');
    await pupil.fromMenu('Hand in');
    const first = await pupil.code();
    assert.deepEqual([first.mark, first.attempt, first.questions[0].tries], [0, 1, 6]);

    await pupil.fromMenu(/^Reset/);
    await pupil.page.getByText('This begins a new attempt').waitFor();
    await pupil.player.click('Yes, reset');
    await pupil.open(QUIZ, 'ada');
    await pupil.answer(/Cairo/, 'Nile');
    await pupil.fromMenu('Hand in');
    const second = await pupil.code();
    assert.deepEqual([second.mark, second.attempt], [25, 2]);
  });

  it('is nothing in another quiz of the same shape at the same address', async (test) => {
    const pupil = await classroom(test);
    await pupil.open({ puzzles: [NILE] });
    await pupil.answer(/Cairo/, 'Nile');
    await pupil.escape();
    await pupil.open({ puzzles: [{ ...NILE, question: 'Lake Victoria feeds the…' }] });
    assert.deepEqual([await pupil.solved(), await pupil.mark()], [[false], 0]);
  });

  it('is each pupil’s own at one computer, and outlasts a correction', async (test) => {
    const pupil = await classroom(test);
    await pupil.open(QUIZ);
    await pupil.answer(/Peru/, 'Lima');
    await pupil.open(QUIZ, 'Ada');
    await pupil.player.click('Yes, it is mine');
    await pupil.answer(/Cairo/, 'Nil');
    await pupil.player.press('Escape');
    assert.equal(await pupil.mark(), 75);

    await pupil.fromMenu('Someone else');
    await giveName(pupil.player, 'Bo');
    await pupil.fromMenu('Hand in');
    const { name, mark } = await pupil.code();
    assert.deepEqual([name, mark], ['Bo', 0]);

    const added = { question: 'What is 6 × 7?', answer: 42 };
    await pupil.open({ puzzles: [added, { ...NILE, answer: ['Nile', 'Nil'] }, LIMA] }, 'Ada');
    assert.deepEqual([await pupil.solved(), await pupil.mark()], [[false, true, true], 80]);
  });
});
