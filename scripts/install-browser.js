/** Installs a browser for the tests, if the machine has none. */
import { execSync } from 'node:child_process';
import { CAN_USE_APT, installDebianPackages } from './apt.js';
import { findBrowser } from './browser.js';

if (!findBrowser()) {
  if (CAN_USE_APT) installDebianPackages(['chromium', 'fonts-dejavu-core', 'fonts-thai-tlwg']);
  else execSync('npx playwright-core install chromium --no-shell', { stdio: 'inherit' });
  if (!findBrowser())
    throw new Error('No browser could be installed. Set CHROME_PATH to Chrome or Chromium.');
}
