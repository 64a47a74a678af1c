/** Content and saves with seeded damage. Each result is a game or a plain message, and no save is lost. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import fc from 'fast-check';
import { drivers, SMALL_WINDOW } from './drivers.js';
import { playerOn } from './player.js';
import { startSite } from './site.js';

const ODD_VALUES = [
  null,
  true,
  -1,
  0.5,
  1e21,
  '',
  'constructor',
  '__proto__',
  '<b>',
  [],
  [[]],
  [null],
  {},
  { en: {} },
];

const site = await startSite();
after(() => site.close());

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

/** Copies of a value, each with one part removed or replaced. */
function mangled(value, numRuns) {
  const changes = fc.tuple(
    fc.constantFrom(...pathsIn(value)),
    fc.constantFrom(undefined, ...ODD_VALUES),
  );
  return fc.sample(changes, { numRuns, seed: 1, unbiased: true }).map(([path, odd]) => {
    const copy = structuredClone(value);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = odd;
    return JSON.stringify(copy);
  });
}

for (const { tag, content } of drivers) {
  it(`<${tag}> opens or plainly refuses mangled saves and content`, async () => {
    const { save } = JSON.parse(
      readFileSync(new URL(`../released/saves/${tag}.1.json`, import.meta.url), 'utf8'),
    );
    const page = await site.open(
      `<${tag} muted loading="eager" style="width: 120px; height: 120px"></${tag}>`,
      SMALL_WINDOW,
    );
    const player = playerOn(page, tag);
    await player.until((game) => game.status === 'ready');

    const saveFaults = await player.read(
      (game, texts) => {
        return texts.flatMap((text) => {
          const before = JSON.stringify(game.exportState());
          try {
            game.importState(text);
            game.importState(game.exportState());
            return Number.isInteger(game.score) ? [] : `A score of ${game.score} from ${text}`;
          } catch (error) {
            const isUnchanged = JSON.stringify(game.exportState()) === before;
            return error.name === 'ContentError' && isUnchanged
              ? []
              : `${error.stack} from ${text}`;
          }
        });
      },
      mangled(save, 300),
    );
    assert.deepEqual(saveFaults, []);

    const contentFaults = await player.read(
      async (game, texts) => {
        const faults = [];
        for (const config of texts) {
          const error = await Object.assign(game, { config })
            .toBlob()
            .catch((reason) => reason);
          if (error instanceof Error && error.code !== 'content')
            faults.push(`${error.message} from ${config}`);
        }
        return faults;
      },
      mangled({ version: 1, strings: { play: { th: 'เล่น' } }, ...content }, 40),
    );
    assert.deepEqual(contentFaults, []);
    assert.deepEqual(page.faults, []);
    await page.context().close();
  });
}
