/** The demo site's editor, where every journey begins. */
import { choose, download, press, set } from '../pages/demo-site.js';

export async function make(demo, work) {
  const editor = await demo.openEditor(work.tag);
  await set(editor, 'Title', work.title);
  await work.make(editor);
  return editor;
}

const COPY = /^Cop(y|ied)$/;
/** Where a host who is told to has put the library's files, or a content file. */
export const OWN_FOLDER = '/game-tags/';

const nameFolder = (editor, folder) => editor.getByLabel('The folder that has').fill(folder);

async function copy(editor) {
  await press(editor, COPY);
  await editor.getByRole('button', { name: 'Copied' }).waitFor();
  return editor.evaluate(() => navigator.clipboard.readText());
}

/** With the content file that it names, if the editor has been asked to keep one. */
async function takeSnippet(editor, needsFolder) {
  const ownFile = editor.getByLabel('Content in a file of its own');
  const usesFile = (await ownFile.isVisible()) && (await ownFile.isChecked());
  if (needsFolder || usesFile) await nameFolder(editor, OWN_FOLDER);
  const canCopy = await editor.getByRole('button', { name: COPY }).isVisible();
  const snippet = canCopy ? await copy(editor) : undefined;
  const file = usesFile ? await download(editor, 'Content file') : undefined;
  if (needsFolder || usesFile) await nameFolder(editor, '');
  if (usesFile) await ownFile.uncheck();
  return { snippet, file };
}

/**
 * What the editor gives for a route: a `snippet`, or a download's `name` and `bytes`. Where it names a
 * `limit`, `offers` has what each of its buttons leads to, with that route's `radio`.
 */
export async function take(editor, route) {
  const notice = editor.locator('.route-limit');
  const limitOf = async () => (await notice.allInnerTexts()).join('\n') || undefined;
  // The Tag snippet has no limits, so that any on the page is a download's.
  await choose(editor, route.radio ?? 'Tag');
  const limit = await limitOf();
  if (route.card) return { ...(await download(editor, route.card)), limit };

  const taken = await takeSnippet(editor, route.needsFolder);
  const chosen = editor
    .getByRole('radiogroup', { name: 'Kind of snippet' })
    .locator('label:has(:checked)');
  const offers = [];
  for (const name of await notice.getByRole('button').allInnerTexts()) {
    await choose(editor, route.radio);
    await notice.getByRole('button', { name }).click();
    const radio = (await chosen.innerText()).trim();
    offers.push({ radio, limit: await limitOf(), ...(await takeSnippet(editor)) });
  }
  return { ...taken, limit, offers };
}
