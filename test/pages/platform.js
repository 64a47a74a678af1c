/** A learning platform on loopback: it unpacks a package, frames it under its API, and keeps the records. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { strFromU8, unzipSync } from 'fflate';
import { gradebook } from '../support/moodle.js';
import { CALM_WINDOW } from './drivers.js';
import { playerOn } from './player.js';

const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};
const read = (path) => readFileSync(new URL(path, import.meta.url));

/** As Moodle does, it commits by a request that holds the page, and by a beacon if that fails. */
const playerPage = (session, start) => `<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }
  .tall iframe { position: absolute; top: 330px; height: 680px }</style>
<iframe title="The activity" allow="fullscreen"></iframe>
<script type="module">
  import { Scorm12API, Scorm2004API } from '/scorm-again.js';
  import { launch } from '/moodle.js';
  const session = ${JSON.stringify(session)};
  const address = '/commit?learner=' + session.learner;
  let isClosing = false;
  for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => (isClosing = true));
  function send(values) {
    try {
      if (isClosing) throw new Error('No request may hold a closing page.');
      const request = new XMLHttpRequest();
      request.open('POST', address, false);
      request.send(JSON.stringify(values));
      return request.status === 200;
    } catch {
      return navigator.sendBeacon(address, JSON.stringify(values));
    }
  }
  const isOld = session.version === '1.2';
  const { api, log } = launch(isOld ? Scorm12API : Scorm2004API, { ...session, send });
  Object.assign(window, { log, [isOld ? 'API' : 'API_1484_11']: api });
  document.body.classList.toggle('tall', location.search.includes('tall'));
  document.querySelector('iframe').src = '/package/${start}';
</script>`;

export async function startPlatform(zip) {
  const files = unzipSync(zip);
  const manifest = strFromU8(files['imsmanifest.xml']);
  const version = manifest.includes('<schemaversion>1.2<') ? '1.2' : '2004';
  const start = new RegExp(
    `adlcp:${version === '1.2' ? 'scormtype' : 'scormType'}="sco" href="(.*?)"`,
  ).exec(manifest)[1];
  const records = {};
  const scripts = {
    '/scorm-again.js': read('../../node_modules/scorm-again/dist/esm/scorm-again.min.js'),
    '/moodle.js': read('../support/moodle.js'),
  };

  const network = { isDown: false };
  const server = createServer(async (request, response) => {
    if (network.isDown) return request.destroy();
    const { pathname, searchParams } = new URL(request.url, 'http://platform');
    const { learner, mode } = Object.fromEntries(searchParams);
    if (pathname === '/commit') {
      const values = JSON.parse(await text(request));
      Object.assign((records[learner] ??= {}), values);
      return response.end();
    }
    const body =
      pathname === '/player.html'
        ? playerPage({ version, learner, mode, stored: records[learner] ?? {} }, start)
        : (scripts[pathname] ?? files[pathname.replace('/package/', '')]);
    if (!body) return response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(pathname)] ?? 'text/plain' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const marks = (learner) => gradebook(version, records[learner] ?? {});

  return {
    origin,
    files,
    records,
    /** While it `isDown`, requests fail though the browser takes itself to be online. */
    network,
    marks,
    /** Waits until the gradebook passes a check, and gives it. */
    async marksWhen(learner, check) {
      for (let tries = 0; !check(marks(learner), records[learner] ?? {}); tries++) {
        if (tries > 1500) throw new Error(`Gave up on ${check}: ${JSON.stringify(marks(learner))}`);
        await wait(20);
      }
      return marks(learner);
    },
    /** Launches the activity in a browser with nothing stored, or in another tab of `context`. */
    async launch(site, tag, learner, { mode = '', isTall, context, device = CALM_WINDOW } = {}) {
      const page = await (context?.newPage() ?? site.open('', { script: '', ...device }));
      await page.goto(
        `${origin}/player.html?learner=${learner}${mode && `&mode=${mode}`}${isTall ? '&tall' : ''}`,
      );
      const frame = page.frameLocator('iframe');
      const player = playerOn(page, tag, frame);
      await player.until((game) => game.status === 'ready');
      return {
        page,
        player,
        frame,
        notice: frame.locator('#notice'),
        log: () => page.evaluate(() => window.log),
      };
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
