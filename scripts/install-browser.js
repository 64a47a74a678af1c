/** Installs a browser for the tests, if the machine has none. */
import { execSync } from 'node:child_process';
import { CAN_USE_APT, installDebianPackages } from './apt.js';
import { findBrowser } from './browser.js';

const FONTS = ['fonts-dejavu-core', 'fonts-thai-tlwg', 'fonts-noto-core', 'fonts-noto-cjk'];
const MESA = ['libegl1', 'libegl-mesa0', 'libgles2', 'libgl1-mesa-dri'];

const browser = findBrowser();
// Debian's own Chromium may have come without these.
if (CAN_USE_APT && (!browser || /^\/usr\/bin\/chromium(-headless-shell)?$/.test(browser)))
  installDebianPackages(['chromium', 'chromium-headless-shell', ...FONTS, ...MESA]);
else if (!browser)
  execSync('npx playwright-core install chromium --no-shell', { stdio: 'inherit' });

if (!findBrowser())
  throw new Error('No browser could be installed. Set CHROME_PATH to Chrome or Chromium.');
