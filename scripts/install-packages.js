/** Installs the packages when they are missing or older than the lock file. Needs none itself. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = ([path, { version, optional }]) =>
  path === '' ||
  optional ||
  (existsSync(`${path}/package.json`) && read(`${path}/package.json`).version === version);

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
