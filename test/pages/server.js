/** A small host site on loopback, with the built files under /game-tags/. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
export const MODULE_SCRIPT = '<script type="module" src="/game-tags/game-tags.js"></script>';
export const STANDALONE_SCRIPT = '<script src="/game-tags/game-tags.standalone.js"></script>';

const HEAD = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">`;

const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** A POST is answered with its own body. `headers` go with every answer. With `gzip`, each path is compressed once and then remembered. */
export async function startServer({ dist = DIST, headers, gzip = false } = {}) {
  const routes = new Map();
  const compressed = new Map();
  const compress = (path, body) =>
    compressed.get(path) ?? compressed.set(path, gzipSync(body)).get(path);

  const server = createServer(async (request, response) => {
    const path = normalize(decodeURIComponent(new URL(request.url, 'http://site').pathname));
    if (request.method === 'POST')
      return request.pipe(response.writeHead(200, { 'content-type': 'text/plain' }));
    const route = routes.get(path) ?? {};
    if (route.body instanceof Function) return route.body(response);
    const built = path.startsWith('/game-tags/') && join(dist, path.slice('/game-tags/'.length));
    const body = route.body ?? (built && (await readFile(built).catch(() => undefined)));
    if (!body) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      ...(gzip && { 'content-encoding': 'gzip' }),
      ...headers,
      ...route.headers,
    });
    response.end(gzip ? compress(path, body) : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** Gives the address at which the body can now be fetched. A function answers for itself. */
  function serve(path, body, headers) {
    routes.set(path, { body, headers });
    return origin + path;
  }

  return {
    origin,
    serve,
    /** The address of a new page, with `script` in its head. */
    page: (body, { script = MODULE_SCRIPT, headers } = {}) =>
      serve(`/page-${routes.size}.html`, `${HEAD}${script}<body>${body}`, headers),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
