import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
];

/** Chrome or Chromium: from `CHROME_PATH`, PATH, the usual places or an earlier download. */
export function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is set to ${CHROME_PATH}, where there is no browser.`);
  }
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    COMMANDS.map((name) => join(folder, name)),
  );
  return CHROME_PATH || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--mute-audio',
  // WebGL on a machine with no GPU.
  '--enable-unsafe-swiftshader',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ...(process.env.CHROME_FLAGS?.split(' ').filter(Boolean) ?? []),
];

export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS, ...flags] });
}
