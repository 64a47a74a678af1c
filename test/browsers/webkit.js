import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { waitFor } from './wait-for.js';

/** WebDriver's code points for the keys that are not characters. */
const NAMED_KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Escape: '\uE00C',
  Space: '\uE00D',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, over classic WebDriver. */
export async function launchWebKit({ width, height }) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
  });
  await once(driver, 'spawn');

  async function request(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function openSession() {
    await waitFor('WebKitWebDriver', () => request('GET', '/status').catch(() => false));
    const session = await request('POST', '/session', { capabilities: {} });
    await request('POST', `/session/${session.sessionId}/window/rect`, { width, height });
    return session;
  }

  const { sessionId, capabilities } = await openSession().catch((error) => {
    driver.kill();
    throw error;
  });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  const act = (type, actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const actOnKey = (type) => (key) => act('key', [{ type, value: NAMED_KEYS[key] ?? key }]);

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (expression) =>
      send('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
    down: actOnKey('keyDown'),
    up: actOnKey('keyUp'),
    clickAt: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(() => driver.kill()),
  };
}
