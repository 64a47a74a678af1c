import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { DIST, MODULE_SCRIPT } from '../pages/site.js';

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

const HEAD = `<!doctype html><meta charset="utf-8"><script>(${record})()</script>${MODULE_SCRIPT}
  <style>body { margin: 0 } body > * { height: 100vh }</style>`;

/** Serves the built files on loopback. In its pages, `heard` lists game events and `faults` errors. */
export async function startServer() {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const page = pages.get(pathname);
    const file = join(DIST, pathname.replace('/game-tags/', ''));
    const body = page ?? (await readFile(file).catch(() => undefined));
    response.writeHead(body ? 200 : 404, {
      'content-type': page ? 'text/html' : 'text/javascript',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    /** The address of a new page with this body. */
    page(body) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, `${HEAD}<body>${body}`);
      return `http://127.0.0.1:${server.address().port}${path}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
