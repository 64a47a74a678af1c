/** Installs a browser for the tests, if the machine has none. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';

const run = (command) =>
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

if (!findBrowser()) {
  if (process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    run('apt-get update -qq');
    run(
      'apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core fonts-thai-tlwg',
    );
  } else {
    run('npx playwright-core install chromium --no-shell');
  }
  if (!findBrowser())
    throw new Error('No browser could be installed. Set CHROME_PATH to Chrome or Chromium.');
}
