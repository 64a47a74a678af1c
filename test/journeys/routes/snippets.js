/** The routes that are pasted into a page of the host's own site. */
import assert from 'node:assert/strict';
import { startServer } from '../../pages/server.js';
import { OWN_FOLDER } from '../studio.js';
import { newBrowser, visit } from '../visit.js';

/** What a host's own script would keep of each message from a frame. */
const LISTENER = `<script>
  window.messages = [];
  addEventListener('message', ({ data }) => data.source === 'game-tags' && messages.push(data));
</script>`;

/** The steps of a game, once each and with no error, and its score. */
export function checkEvents(events, { tag, score, mark = score }) {
  const steps = events.filter(({ type }) => /ready|start|win|error/.test(type));
  assert.deepEqual(
    steps.map(({ type, message }) => message ?? type),
    ['game-ready', 'game-start', 'game-win'],
  );
  assert.deepEqual([steps[2].game, steps[2].score, steps[2].mark], [tag, score, mark]);
}

export const heardOn = ({ page }) => page.evaluate(() => window.heard);

/** Posts the form that is round the game, and checks what the server was sent, which it echoes. */
async function checkForm({ page }, work) {
  const { type, bytes } = await page.evaluate(async () => {
    const request = new Request('/order', {
      method: 'POST',
      body: new FormData(document.forms[0]),
    });
    const echo = await (await fetch(request)).arrayBuffer();
    return { type: request.headers.get('content-type'), bytes: new Uint8Array(echo) };
  });
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const result = JSON.parse(form.get(work.field));
  assert.deepEqual([result.game, result.score, result.complete], [work.tag, work.score, true]);
  work.checkForm?.(result, form);
}

function pasted(name, radio, { isFramed = false, needsFolder = false, checkResult }) {
  return {
    name,
    radio,
    needsFolder,
    async publish({ snippet, file }, work, { site, test }) {
      const server = await startServer();
      test.after(() => server.close());
      if (file) server.serve(OWN_FOLDER + file.name, file.bytes);
      const body = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <body style="margin: 0">${LISTENER}<form>${snippet}</form>`;
      const page = await newBrowser(site, test);
      const openAt = (path, options) => {
        // By its other name, so that the browser takes it for another site than the demo's.
        const address = server.serve(path, body).replace('127.0.0.1', 'localhost');
        return visit(page, work, address, { isFramed, link: address, ...options });
      };
      return {
        open: () => openAt('/drafts/new.html'),
        comeBack: (_, options) => openAt('/2027/moved.html', options),
        checkResult: (visit) => checkResult(visit, work),
      };
    },
  };
}

async function checkTag(visit, work) {
  checkEvents(await heardOn(visit), work);
  if (work.field) await checkForm(visit, work);
}

async function checkMessages({ page }, work) {
  await page.waitForFunction(() => window.messages.some(({ type }) => type === 'game-win'));
  const messages = await page.evaluate(() => window.messages);
  checkEvents(
    messages.map(({ type, detail }) => ({ type, ...detail })),
    work,
  );
}

export const tag = pasted('the Tag snippet', 'Tag', { checkResult: checkTag });
// A module from another origin needs a CORS header, so the editor says to host the files.
export const module = pasted('the module script', 'Module', {
  needsFolder: true,
  checkResult: checkTag,
});
export const iframe = pasted('the Iframe snippet', 'Iframe', {
  isFramed: true,
  checkResult: checkMessages,
});
