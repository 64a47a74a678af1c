/** Packs a game for a learning platform. The demo site and `npm run build:scorm` both call this. */
import { strToU8, zipSync } from 'fflate';
import { cleanText, onlyCommonIn } from '../../../src/core/model/index.js';
import type { Values } from '../../setting.js';
import { LAUNCHER_FILE, type Setup } from '../setup.js';
import { Luggage } from './luggage.js';
import { manifestOf, PAGE_FILE } from './manifest.js';
import { launchPage } from './page.js';

export interface Order extends Setup {
  readonly title: string;
}

export interface Sources {
  /** The names of the built library's files. */
  readonly libraryFiles: readonly string[];
  readLibrary(name: string): Promise<Uint8Array>;
  /** A file of the host's. An address in a content file is relative to `base`, which is that file's. */
  fetchFile(address: string, base?: string): Promise<Uint8Array>;
}

export interface Package {
  readonly zip: Uint8Array<ArrayBuffer>;
  /** One for each file that the game names and the package lacks. */
  readonly warnings: string[];
}

/** The package holds the content itself. */
const LEFT_OUT = ['src', 'config'];
/** The standalone script and every file beside it, so that no content can lack one. */
const SCRIPTS = /^game-tags\.[\w-]+\.js$/;

function languageOf({ tag, attributes }: Order, content: string | undefined): string {
  const isBuiltIn = content === undefined || onlyCommonIn(content) !== undefined;
  return attributes.lang ?? (tag === 'mystery-room' && isBuiltIn ? 'th' : 'en');
}

export async function packScorm(order: Order, sources: Sources): Promise<Package> {
  const { version, tag, theme } = order;
  const title = order.title.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ').trim() || tag;
  const src = order.content === undefined ? order.attributes.src : undefined;
  const given = src === undefined ? order.content : await sources.fetchFile(src);
  const inContent = new Luggage('files', (address) => sources.fetchFile(address, src));
  const onPage = new Luggage('page', (address) => sources.fetchFile(address));
  const carrying = async (values: Values, name: string): Promise<Values> =>
    values[name] ? { ...values, [name]: await onPage.carry(values[name]) } : values;

  const kept = Object.entries(order.attributes).filter(([name]) => !LEFT_OUT.includes(name));
  const [content, attributes, slots] = await Promise.all([
    given === undefined ? undefined : inContent.carryAllIn(cleanText(given)),
    carrying(Object.fromEntries(kept), 'poster'),
    carrying(order.slots, 'logo'),
  ]);

  const language = languageOf(order, content);
  const wanted = [
    LAUNCHER_FILE,
    'LICENSES.txt',
    `locales/${language.toLowerCase().split(/[-_]/)[0]}.js`,
  ];
  const names = sources.libraryFiles.filter((name) => SCRIPTS.test(name) || wanted.includes(name));
  if (!names.includes(LAUNCHER_FILE))
    throw new Error(`${LAUNCHER_FILE} is missing from the library.`);
  const library = await Promise.all(
    names.map(async (name) => [name, await sources.readLibrary(name)] as const),
  );
  const origins = { ...inContent.origins, ...onPage.origins };
  const setup = { version, tag, attributes, theme, slots, content, origins };
  const page = launchPage(setup, title, language);
  const files = new Map([
    [PAGE_FILE, strToU8(page)],
    ...library,
    ...inContent.files,
    ...onPage.files,
  ]);
  const manifest = strToU8(manifestOf(version, title, [...files.keys()]));
  return {
    zip: zipSync({ 'imsmanifest.xml': manifest, ...Object.fromEntries(files) }),
    warnings: [...inContent.left, ...onPage.left].map(
      ({ address, reason }) =>
        `${address} is not in the package (${reason}), so ${/^\s*https?:/i.test(address) ? 'pupils will fetch it from that address' : 'pupils will not see it'}.`,
    ),
  };
}
