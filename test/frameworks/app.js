/** A user's app in a temporary folder, made of the recipes in docs/frameworks.md. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGES = ['@sveltejs', '@types', '@vitejs', 'react', 'react-dom', 'svelte', 'vue'];

/** A block of code whose first line is a comment with its file's name. */
const RECIPE = /^```\w+\n((?:\/\/|<!--) (\S+).*?)^```/gms;

/** A recipe as a user would change it for another game. */
function adapt(code, { tag, content }) {
  return code
    .replaceAll('road-blocks', tag)
    .replaceAll(
      'RoadBlocks',
      tag.replace(/(?:^|-)(\w)/g, (_, first) => first.toUpperCase()),
    )
    .replace(/\{ levels: .*\}\] \}/, (recipe) =>
      tag === 'road-blocks' ? recipe : JSON.stringify(content),
    );
}

/** Makes a folder for each game from test/frameworks/app/ and the recipes, with this checkout as `game-tags`. */
export function createApp(drivers) {
  const app = mkdtempSync(join(tmpdir(), 'game-tags-frameworks-'));
  const docs = readFileSync(join(ROOT, 'docs/frameworks.md'), 'utf8');
  for (const driver of drivers) {
    const folder = join(app, driver.tag);
    cpSync(join(ROOT, 'test/frameworks/app'), folder, { recursive: true });
    for (const [, code, file] of docs.matchAll(RECIPE))
      writeFileSync(join(folder, file), adapt(code, driver));
  }
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');

  mkdirSync(join(app, 'node_modules'));
  const link = (target, name) => symlinkSync(target, join(app, 'node_modules', name), 'junction');
  link(ROOT, 'game-tags');
  for (const name of PACKAGES) link(join(ROOT, 'node_modules', name), name);
  return app;
}

/** Runs a framework's type checker on these files of the app. Gives its exit status and its report. */
export function typeCheck(app, command, files) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    verbatimModuleSyntax: true,
    types: [],
  };
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: files }));
  const [script, ...words] = command.split(' ');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(ROOT, 'node_modules', script), ...words],
    { cwd: app, encoding: 'utf8' },
  );
  return { status, report: stdout + stderr };
}
