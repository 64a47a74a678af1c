/** The package as a user gets it: packed, and installed outside the checkout. */
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { GAMES } from '../../scripts/games.js';
import { drivers, everyTag, CALM_WINDOW } from '../pages/drivers.js';
import { playToWin } from '../pages/player.js';
import { closeClean, startSite } from '../pages/site.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const app = mkdtempSync(join(tmpdir(), 'game-tags-app-'));
const installed = join(app, 'node_modules/game-tags');
const details = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const tarball = join(app, `${details.name}-${details.version}.tgz`);

const node = (...words) => execFileSync(process.execPath, words, { cwd: app, encoding: 'utf8' });

function assertPasses(command) {
  const options = { cwd: ROOT, shell: true, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(`npx --no -- ${command}`, options);
  assert.equal(status, 0, stdout + stderr);
}

async function playFrom(dist, script) {
  const site = await startSite({ dist });
  try {
    const page = await site.open(everyTag('muted'), { script, ...CALM_WINDOW });
    for (const driver of drivers) await playToWin(driver, page);
    await closeClean(page);
  } finally {
    await site.close();
  }
}

describe('the packed package', () => {
  before(() => {
    // From a copy with no scripts: npm 10 would build dist/ anew, under the other tests' feet.
    const copy = join(app, 'checkout');
    cpSync(ROOT, copy, {
      recursive: true,
      filter: (path) => !/^(node_modules|\.git)$/.test(basename(path)),
    });
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...details, scripts: {} }));
    execSync(`npm pack --silent --pack-destination "${app}"`, { cwd: copy });
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
    execSync(`npm install --prefer-offline --no-audit --no-fund "${tarball}"`, { cwd: app });
  });
  after(() => rmSync(app, { recursive: true }));

  it('has every file that its README and docs link to', () => {
    const pages = [
      'README.md',
      ...readdirSync(join(installed, 'docs')).map((name) => `docs/${name}`),
    ];
    for (const page of pages.filter((name) => name.endsWith('.md')))
      for (const [, link] of readFileSync(join(installed, page), 'utf8').matchAll(
        /(?:\]\(|<img src=")([^)"#]+)/g,
      ))
        assert.ok(existsSync(join(installed, page, '..', link)), `${page}: ${link}`);
  });

  it('plays from its dist folder', () => playFrom(join(installed, 'dist')));

  it("plays through a user's bundler", async () => {
    writeFileSync(
      join(app, 'main.js'),
      drivers.map(({ tag }) => `import 'game-tags/${tag}';`).join('\n'),
    );
    const rolldownOptions = { input: join(app, 'main.js'), output: { entryFileNames: 'main.js' } };
    await build({
      root: app,
      base: '/game-tags/',
      configFile: false,
      logLevel: 'error',
      build: { rolldownOptions },
    });
    await playFrom(join(app, 'dist'), '<script type="module" src="/game-tags/main.js"></script>');
  });

  it('is safe to import on a server, and its rules run there', () => {
    const script = `
      const all = await import('game-tags');
      const rules = await import('game-tags/road-blocks/rules');
      console.log(JSON.stringify([typeof all.RoadBlocks, Object.keys(rules), rules.solve({ grid: ['S.', '#E'] })]));`;
    assert.deepEqual(JSON.parse(node('--input-type=module', '-e', script)), [
      'function',
      ['daily', 'generate', 'levels', 'parse', 'solve'],
      'RD',
    ]);
  });

  it('types its tags and events', () => {
    writeFileSync(
      join(app, 'typed.ts'),
      `import 'game-tags';
      import type { GameElement, GameWinDetail, RoadBlocksContent } from 'game-tags';
      import { solve } from 'game-tags/road-blocks/rules';
      const game = document.createElement('road-blocks');
      game.level = '3';
      export const figures: [number, string | null] = [game.score, solve({ grid: [[2, 3]] })];
      addEventListener('game-win', (event) => event.detail.hintsUsed.toFixed());
      game.addEventListener('game-win', (event) => event.detail.par.toFixed());
      game.addEventListener('game-win', (event: CustomEvent<GameWinDetail>) => event.detail.par);
      game.addEventListener('click', (event) => event.clientX);
      export const moves: string | undefined = game.exportState().moves;
      export const any: GameElement = game;
      game.config = { levels: [{ name: 'One', grid: ['SE'] }] } satisfies RoadBlocksContent;
      // @ts-expect-error: a room has no par
      document.createElement('cozy-room').addEventListener('game-win', (event) => event.detail.par);
      // @ts-expect-error: it is read-only
      game.score = 1;
      // @ts-expect-error: only game-lose has a reason
      game.addEventListener('game-pause', (event) => event.detail.reason);`,
    );
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    assert.equal(
      node(tsc, '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'typed.ts'),
      '',
    );
  });

  it('passes publint', () => assertPasses(`publint run "${tarball}" --strict`));

  it('passes Are the Types Wrong, as an ESM-only package', () => {
    // It skips the patterns in `exports`, so each entry is named.
    const withRules = GAMES.filter((tag) =>
      existsSync(join(ROOT, 'src/elements', tag, 'authoring.ts')),
    );
    const entries = [...GAMES, ...withRules.map((tag) => `${tag}/rules`)].join(' ');
    assertPasses(`attw "${tarball}" --profile esm-only --include-entrypoints ${entries}`);
  });

  it("keeps the bundled libraries' notices", () => {
    for (const file of ['LICENSES.txt', 'game-tags.standalone.js', 'game-tags.js']) {
      const text = readFileSync(join(installed, 'dist', file), 'utf8');
      for (const holder of ['Google LLC', 'three.js authors', 'James Simpson'])
        assert.ok(text.includes(holder), `${holder} in ${file}`);
    }
  });
});
