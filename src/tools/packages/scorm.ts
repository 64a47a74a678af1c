/** Packs a game for a learning platform. */
import { strToU8, zipSync } from 'fflate';
import { copyFiles } from './file-copier.js';
import { languageFileOf, languageOf, type Order, type Sources } from './order.js';
import { manifestOf, PAGE_FILE } from './scorm-manifest.js';
import { launchPage } from './scorm-page.js';
import { LAUNCHER_FILE, type Version } from './setup.js';

/** The standalone script and every file beside it, so that no content can lack one. */
const SCRIPTS = /^game-tags\.[\w-]+\.js$/;

/** `warnings` has one for each file that the game names and the package lacks. */
export async function packScorm(
  given: Order & { readonly version: Version },
  sources: Sources,
): Promise<{ zip: Uint8Array<ArrayBuffer>; warnings: string[] }> {
  const { version } = given;
  const title = given.title.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ').trim() || given.tag;
  const { order, copies, origins, warnings } = await copyFiles(given, sources.fetchFile, 'beside');
  const language = languageOf(order);
  const wanted = [LAUNCHER_FILE, 'LICENSES.txt', languageFileOf(language)];
  const names = sources.libraryFiles.filter((name) => SCRIPTS.test(name) || wanted.includes(name));
  if (!names.includes(LAUNCHER_FILE))
    throw new Error(`${LAUNCHER_FILE} is missing from the library.`);
  const library = await Promise.all(
    names.map(async (name) => [name, await sources.readLibrary(name)] as const),
  );
  const { tag, attributes, theme, slots, content } = order;
  const setup = { version, tag, attributes, theme, slots, content, origins };
  const page = strToU8(launchPage(setup, title, language));
  const files = new Map([[PAGE_FILE, page], ...library, ...copies]);
  const manifest = strToU8(manifestOf(version, title, [...files.keys()]));
  return { zip: zipSync({ 'imsmanifest.xml': manifest, ...Object.fromEntries(files) }), warnings };
}
