import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = [
  // The same engine with no window to draw around each page, which is a quarter of a test's cost.
  'chromium-headless-shell',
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

/** With no GPU, Mesa draws two to three times as fast as the renderer built into Chromium. */
const PREFERS_MESA =
  process.env.MESA !== 'off' &&
  !existsSync('/dev/dri') &&
  existsSync('/usr/share/glvnd/egl_vendor.d/50_mesa.json');
const MESA_FLAGS = [
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--enable-gpu',
  '--disable-gpu-rasterization',
];

export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--mute-audio',
  // Each new window would otherwise load the pages behind its address bar, unseen.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // WebGL on a machine with no GPU.
  '--enable-unsafe-swiftshader',
  ...(PREFERS_MESA ? MESA_FLAGS : []),
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ...(process.env.CHROME_FLAGS?.split(' ').filter(Boolean) ?? []),
];

/** For tests. Smooth edges are a large part of what a frame costs in software, and none checks them. */
export const UNSMOOTHED = ['--webgl-antialiasing-mode=none'];

export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS, ...flags] });
}
