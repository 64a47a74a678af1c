/**
 * A seeded player with real input, who double-clicks, reloads and plays in two tabs while the host
 * changes attributes. It never asks to lose anything, so nothing may be lost. SEED gives another run.
 */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { CALM_WINDOW, drivers, markup } from '../pages/drivers.js';
import { playerOn } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';

const STEPS = Number(process.env.STEPS ?? 120);
const SEED = Number(process.env.SEED ?? 1);
/** Buttons that are meant to throw work away, or that leave the page or the window. */
const AVOIDED =
  /^(Yes|Undo|Redo|Delete|Start empty|Play again|Download|Open|Copy|Expand|Share|New|Rooms)/;
const KEYS = 'ArrowRight ArrowDown ArrowLeft ArrowUp Enter h g n x Escape'.split(' ');

const site = await startSite();
after(() => site.close());

/** More to lose than the driver's one level or puzzle. */
function longer({ levels, puzzles, ...rest }) {
  const thrice = (list) => list && [...list, ...list, ...list];
  return { ...rest, levels: thrice(levels), puzzles: thrice(puzzles) };
}

function buttonPoints(game, avoided) {
  return [...game.shadowRoot.querySelectorAll('button:not([aria-disabled])')].flatMap((button) => {
    const box = button.getBoundingClientRect();
    const point = [box.x + box.width / 2, box.y + box.height / 2];
    const isPressable = button.contains(game.shadowRoot.elementFromPoint(...point));
    const name = (button.ariaLabel ?? button.textContent).trim();
    return isPressable && !new RegExp(avoided).test(name) ? [point] : [];
  });
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function assertNothingLost(before, now, where) {
  for (const [level, score] of Object.entries(before.progress.best))
    assert.ok(now.progress.best[level] >= score, `${where}: a won level has gone`);
  const ids = now.room?.items?.map(({ id }) => id);
  for (const { id } of before.room?.items ?? [])
    assert.ok(ids.includes(id), `${where}: an item has gone`);
  if (before.progress.won || now.progress.won) return;
  assert.equal(now.seed, before.seed ?? now.seed, `${where}: another variant was dealt`);
  assert.ok((now.seconds ?? 0) >= (before.seconds ?? 0), `${where}: the clock went back`);
  for (const site of before.opened ?? [])
    assert.ok(now.opened.includes(site), `${where}: ${site} has shut again`);
  before.puzzleSolved?.forEach((solved, index) =>
    assert.ok(!solved || now.puzzleSolved[index], `${where}: a solved puzzle has gone`),
  );
  for (const [level, count] of Object.entries(before.progress.hints))
    assert.ok(
      now.progress.hints[level] >= count || level in now.progress.best,
      `${where}: a hint was refunded`,
    );
}

function assertHintsAreFair(before, now, where) {
  const { hints, paid = {}, won } = now.progress;
  const charged = sum(Object.values(hints)) - sum(Object.values(before.progress.hints));
  assert.ok(charged <= 1, `${where}: one action bought ${charged} hints`);
  for (const names of Object.values(paid))
    assert.equal(new Set(names).size, names.length, `${where}: a hint was charged twice`);
  if (now.hintsRead && !won)
    assert.equal(
      sum(Object.values(hints)),
      sum(now.hintsRead),
      `${where}: hints read and paid differ`,
    );
}

/** What else a game's longer content is played with. */
const TWISTS = {
  'mystery-room': { 'locked, with a time limit': { layout: 'locked', timeLimit: 30 } },
};
const runs = drivers.flatMap((driver) =>
  Object.entries({ 'as it is': {}, ...TWISTS[driver.tag] }).map((twist) => [driver, ...twist]),
);

for (const [driver, how, twist] of runs) {
  const { tag, content } = driver;

  it(`<${tag}>, ${how}, loses nothing in ${STEPS} hurried steps`, async () => {
    let state = SEED;
    const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const pick = (items) => items[Math.floor(random() * items.length)];

    const body = markup(
      { tag, content: { ...longer(content), ...twist } },
      'lang="en" muted pass-mark="0"',
    );
    const first = await site.open(body, { ...CALM_WINDOW, deviceScaleFactor: 0.25 });
    const second = await first.context().newPage();
    second.on('pageerror', (error) => first.faults.push(error.stack));
    await second.goto(first.url());
    let page = first;
    const player = () => playerOn(page, tag);
    const start = () => player().read((game) => game.start());

    const often = {
      key: () => page.keyboard.press(pick(KEYS)),
      async doubleClick() {
        const point = pick(await player().read(buttonPoints, AVOIDED.source));
        if (point) await page.mouse.dblclick(...point);
      },
      async play() {
        await start();
        await page.keyboard.press('Enter');
        await player().read((game) =>
          [...game.shadowRoot.querySelectorAll('.things button, .tile')]
            .at(game.exportState().tries?.filter(Boolean).length ?? 0)
            ?.click(),
        );
        if (await page.locator('input.field').count()) await page.keyboard.type('42\n');
        else await page.mouse.click(150 + random() * 100, 200 + random() * 60);
      },
    };
    const seldom = {
      async reload() {
        await page.reload();
        await start();
      },
      async otherTab() {
        await page.evaluate(() => dispatchEvent(new Event('blur')));
        page = page === first ? second : first;
        await page.bringToFront();
        await start();
      },
      async hint() {
        await start();
        const [wasGiven, { progress, hintsRead }] = await player().read((game) => [
          game.hint(),
          game.exportState(),
        ]);
        const isCharged = progress.hints[progress.level] > 0 || progress.won;
        // Mystery Room's directions are free, and so is Arrow Pathway's run of a finished plan.
        assert.ok(
          !wasGiven || isCharged || hintsRead || tag === 'arrow-pathway',
          'A hint was had for nothing',
        );
      },
      async guest() {
        await player().read((game) => {
          game.storageKey = 'guest';
          game.reset();
          game.storageKey = undefined;
        });
        await start();
      },
      async consent() {
        await player().read((game) => {
          game.storage = 'off';
          game.hint();
          game.storage = 'local';
        });
      },
    };

    await start();
    const snapshot = () => player().read((game) => game.exportState());
    // One win is at stake from the start.
    const play = (config) =>
      player().read((game, config) => Object.assign(game, { config }).start(), config);
    await play(content);
    await driver.win(player());
    await play({ ...longer(content), ...twist });
    let before = await snapshot();
    assert.equal(Object.keys(before.progress.best).length, 1);
    for (let step = 1; step <= STEPS; step++) {
      const [name, action] = pick(Object.entries(random() < 0.75 ? often : seldom));
      await action();
      const now = await snapshot();
      assertNothingLost(before, now, `Step ${step}, ${name}`);
      assertHintsAreFair(before, now, `Step ${step}, ${name}`);
      before = now;
    }
    await closeClean(first);
  });
}
