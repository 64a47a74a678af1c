/** Content and saves with seeded damage. Each result is a game or a plain message, and no save is lost. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { drivers, CALM_WINDOW } from '../pages/drivers.js';
import { mangledJson, mangledText } from './mangle.js';
import { playerOn } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';

const site = await startSite();
after(() => site.close());

const RELEASED = new URL('../released/', import.meta.url);
const released = (path) => readFileSync(new URL(path, RELEASED), 'utf8');

/** The formats other than JSON. */
const TEXTS = {
  'road-blocks': 'name: Two rooms\nS.A#..\n...#A.\n...#.E\n\nS,,#\n#,,E',
  'arrow-pathway': 'name: Gap\narrows: R, up\n.....\nS.K.E\n#.###',
  'memory-sketcher': `<svg viewBox="0 0 9 9"><style>.a { fill: none }</style><g id="g" transform="rotate(9 1 1)">
    <path class="a" d="M1 1h7a2 2 0 0 1-1 4C1 2 3 4 5 6z"/></g><use href="#g" x="1"/><circle r="2"/></svg>`,
};

const DEEP = 100_000;
const PAST_THE_LIMITS = [
  `{"levels":${'['.repeat(DEEP)}${']'.repeat(DEEP)},"version":[]}`,
  `${'{"strings":'.repeat(DEEP)}1${'}'.repeat(DEEP)}`,
  '['.repeat(DEEP),
  `<svg>${'<g>'.repeat(DEEP)}`,
  `S${'.'.repeat(DEEP)}E`,
  'SE||'.repeat(DEEP),
  JSON.stringify(
    Object.fromEntries(
      ['levels', 'puzzles', 'wishes'].map((key) => [key, Array(DEEP / 10).fill({})]),
    ),
  ),
];

/** Runs in the page: gives, for each text, the message that refuses it as content, or null. */
async function refusalsOf(game, texts) {
  const refusals = [];
  for (const config of texts) {
    const error = await Object.assign(game, { config })
      .toBlob()
      .catch((reason) => reason);
    if (error instanceof Error && error.code !== 'content')
      throw new Error(`${error.message} from ${config.slice(0, 500)}`);
    refusals.push(error.message ?? null);
  }
  return refusals;
}

for (const { tag, content } of drivers) {
  it(`<${tag}> opens or plainly refuses mangled saves and content`, async () => {
    const page = await site.open(
      `<${tag} muted loading="eager" style="width: 120px; height: 120px"></${tag}>`,
      CALM_WINDOW,
    );
    const player = playerOn(page, tag);
    await player.until((game) => game.status === 'ready');
    // A game has no recorded save until its first release.
    const record = `saves/${tag}.1.json`;
    const save = existsSync(new URL(record, RELEASED))
      ? JSON.parse(released(record)).save
      : await player.read((game) => game.exportState());

    const saveFaults = await player.read(
      (game, texts) => {
        return texts.flatMap((text) => {
          const before = JSON.stringify(game.exportState());
          try {
            game.importState(text);
            game.importState(game.exportState());
            return Number.isInteger(game.score)
              ? []
              : `A score of ${game.score} from ${text.slice(0, 500)}`;
          } catch (error) {
            const isUnchanged = JSON.stringify(game.exportState()) === before;
            return error.name === 'ContentError' && isUnchanged
              ? []
              : `${error.stack} from ${text.slice(0, 500)}`;
          }
        });
      },
      [...mangledJson(save, 300), ...mangledText(JSON.stringify(save), 100), ...PAST_THE_LIMITS],
    );
    assert.deepEqual(saveFaults, []);

    const json = { version: 1, strings: { play: { th: 'เล่น' } }, ...content };
    const refusals = await player.read(refusalsOf, [
      ...mangledJson(json, 30),
      ...mangledText(JSON.stringify(json), 30),
      ...(TEXTS[tag] ? mangledText(TEXTS[tag], 30) : []),
    ]);
    assert.ok(refusals.includes(null) && refusals.some(Boolean));

    for (const refusal of await player.read(refusalsOf, PAST_THE_LIMITS))
      assert.match(refusal, /^.{10,300}$/);
    await closeClean(page);
  });
}

it('<cozy-room> visits or plainly refuses a mangled link, and keeps the saved room', async () => {
  const link = released('cozy-room-link.1.txt').trim();
  const json = inflateSync(Buffer.from(link.slice('#room='.length), 'base64url')).toString();
  const toLink = (text) => `#room=${deflateSync(text).toString('base64url')}`;
  const links = [
    ...mangledText(link.slice('#room='.length), 20).map((text) => `#room=${text}`),
    ...[...mangledJson(JSON.parse(json), 30), ...mangledText(json, 20)].map(toLink),
    ...[' '.repeat(50_000_000), ...PAST_THE_LIMITS].map(toLink),
  ];
  const page = await site.open('<cozy-room muted share-url="/"></cozy-room>', CALM_WINDOW);
  const player = playerOn(page, 'cozy-room');
  await player.click('Play');
  await player.click('Start empty');
  await player.read((game) => Object.assign(game, { style: 'width: 60px; height: 60px' }).pause());
  const stored = await page.evaluate(() => ({ ...localStorage }));

  const outcomes = await player.read(
    async (game, links) => {
      const status = game.shadowRoot.querySelector('[role=status]');
      const refusal = () => window.heard.find(({ message }) => message?.includes('was not opened'));
      const outcomes = [];
      for (const link of links) {
        const said = status.textContent;
        window.heard = [];
        location.hash = link;
        while (!refusal() && status.textContent === said) await new Promise(requestAnimationFrame);
        outcomes.push(refusal()?.message ?? 'visited');
      }
      return outcomes;
    },
    [...new Set(links.map((each) => new URL(each, page.url()).hash))],
  );
  assert.ok(outcomes.includes('visited') && outcomes.some((each) => each.includes('damaged')));
  assert.deepEqual(
    outcomes.filter((each) => /Cannot|is not a function|call stack/.test(each)),
    [],
  );
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored);
  await closeClean(page);
});
