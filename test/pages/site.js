/** A small host site on loopback, with the built files under /game-tags/, and a browser to open it. */
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../../scripts/browser.js';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
export const MODULE_SCRIPT = '<script type="module" src="/game-tags/game-tags.js"></script>';
export const STANDALONE_SCRIPT = '<script src="/game-tags/game-tags.standalone.js"></script>';

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

function recordEvents() {
  const names = 'ready start change score win lose complete pause resume error'.split(' ');
  window.heard = [];
  for (const name of names)
    addEventListener(`game-${name}`, ({ type, detail }) => window.heard.push({ type, ...detail }));
  addEventListener('securitypolicyviolation', (event) =>
    console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
  );
}

export async function startSite({ dist = DIST, flags } = {}) {
  const routes = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize(decodeURIComponent(new URL(request.url, 'http://site').pathname));
    const route = routes.get(path) ?? {};
    const built = path.startsWith('/game-tags/') && join(dist, path.slice('/game-tags/'.length));
    const body = route.body ?? (built && (await readFile(built).catch(() => undefined)));
    response.writeHead(body ? 200 : path === '/favicon.ico' ? 204 : 404, {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      ...route.headers,
    });
    response.end(body || undefined);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await launchBrowser(flags);

  return {
    origin,
    browser,
    serve(path, body, headers) {
      routes.set(path, { body, headers });
      return origin + path;
    },
    /**
     * Opens a page with this body. `window.heard` lists its game events, `page.faults` its errors
     * and warnings, and `page.requested` the paths that it has asked for.
     */
    async open(body, { script = MODULE_SCRIPT, headers, before, ...device } = {}) {
      const head = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">`;
      const url = this.serve(`/page-${routes.size}.html`, `${head}${script}<body>${body}`, headers);
      const context = await browser.newContext({
        viewport: { width: 800, height: 600 },
        ...device,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(120_000);
      page.faults = [];
      page.requested = [];
      page.on('pageerror', (error) => page.faults.push(error.stack));
      page.on('console', (message) => {
        const isSoftwareNotice = /GPU stall|GL Driver Message/.test(message.text());
        if (['error', 'warning'].includes(message.type()) && !isSoftwareNotice)
          page.faults.push(message.text());
      });
      page.on('request', (request) => page.requested.push(new URL(request.url()).pathname));
      await context.addInitScript(recordEvents);
      if (before) await context.addInitScript(before);
      await page.goto(url);
      return page;
    },
    async close() {
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Waits until an event has been heard `count` times, and gives the last. A fatal error ends the wait. */
export async function hear(page, type, count = 1) {
  const found = await page.waitForFunction(
    ([type, count]) =>
      window.heard.filter((event) => event.type === type)[count - 1] ??
      (window.heard.at(-1)?.fatal && window.heard.at(-1)),
    [type, count],
    { polling: 20 },
  );
  const event = await found.jsonValue();
  if (event.type !== type)
    throw new Error(`Waited for ${type}, but the game failed: ${event.message}`);
  return event;
}
