/** Runs `game-tags scorm` from a clone, on a library that is up to date. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));

const { module } = await runnerImport(pathOf('plugins/built-files.ts'), { logLevel: 'silent' });
await module.builtFiles();
const command = [pathOf('../dist/lib/cli.js'), 'scorm', ...process.argv.slice(2)];
// npm runs a script in the project's folder, and paths are meant from where it was called.
const { status } = spawnSync(process.execPath, command, {
  cwd: process.env.INIT_CWD,
  stdio: 'inherit',
});
process.exitCode = status;
