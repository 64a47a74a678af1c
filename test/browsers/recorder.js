import { MODULE_SCRIPT } from '../pages/server.js';

/** Runs in the page, as classic WebDriver has no way to listen to one. */
function record() {
  window.heard = [];
  window.faults = [];
  for (const name of ['ready', 'start', 'win', 'complete'])
    addEventListener(`game-${name}`, ({ type }) => window.heard.push(type));
  addEventListener('game-error', ({ detail }) => window.faults.push(detail.message));
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  console.error = console.warn = (...words) => window.faults.push(words.join(' '));
}

/** For a page in which `heard` lists game events and `faults` errors, and a tag fills the window. */
export const RECORDING_HEAD = `<script>(${record})()</script>${MODULE_SCRIPT}
  <style>body { margin: 0 } body > * { height: 100vh }</style>`;
