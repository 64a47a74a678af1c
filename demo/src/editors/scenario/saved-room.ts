/** Finds the room in whatever the site gave a teacher: a content file, a page, a tag or a package. */
import { parseJson } from '../../../../src/core/model/index.js';
import { MAX_BANK_BYTES } from '../../../../src/elements/mystery-room/content/banks/entry.js';
import { pictureOf } from '../pictures/keep.js';
import { fieldOf, textIn } from '../json/slot.js';

const TAG = 'mystery-room';

function contentOfPage(markup: string): string | undefined {
  const page = new DOMParser().parseFromString(markup, 'text/html');
  const setup = parseJson(page.querySelector('script#setup')?.textContent ?? '{}');
  return fieldOf(setup, 'tag') === TAG
    ? textIn(fieldOf(setup, 'content'))
    : (page.querySelector(`${TAG} script`)?.textContent ?? undefined);
}

/** The pictures that a package carries as files go back into the content. */
async function contentOfPackage(zip: Uint8Array): Promise<string | undefined> {
  const { strFromU8, unzipSync } = await import('fflate');
  let size = 0;
  const { 'index.html': page, ...pictures } = unzipSync(zip, {
    filter: ({ name, originalSize }) =>
      /^(index\.html$|files\/.)/.test(name) && (size += originalSize) <= MAX_BANK_BYTES,
  });
  let content = page && contentOfPage(strFromU8(page));
  for (const [name, bytes] of Object.entries(pictures)) {
    const type = name.endsWith('.svg') ? 'image/svg+xml' : 'image/png';
    const picture = await pictureOf(new Blob([bytes.slice()], { type })).catch(() => name);
    content = content?.replaceAll(`"${name}"`, `"${picture}"`);
  }
  return content;
}

async function contentOf(file: File, start: string): Promise<string | undefined> {
  if (file.size > MAX_BANK_BYTES) return undefined;
  if (start.startsWith('PK')) return contentOfPackage(new Uint8Array(await file.arrayBuffer()));
  const isPage = /^\s*<(!doctype html|html|script|mystery-room)/i.test(start);
  return isPage ? contentOfPage(await file.text()) : undefined;
}

/** As a content file of the same name. Undefined for any other file, which may be a question bank. */
export async function savedRoomIn(file: File): Promise<File | undefined> {
  const start = await file.slice(0, 200).text();
  if (/\.json$/i.test(file.name) || /^\s*(```\w*\s*)?\{\s*"/.test(start)) return file;
  try {
    const content = await contentOf(file, start);
    return content ? new File([JSON.stringify(parseJson(content))], file.name) : undefined;
  } catch {
    // The reader of banks says what is wrong with it.
    return undefined;
  }
}
