import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { ContentError } from './content-error.js';
import { checkSize, MAX_CONTENT_LENGTH, sizeOfContent, tooLarge } from './content-size.js';

/** What comes along when content is copied from a chat or a README. */
const CODE_FENCE = /^\s*```\w*\n([^]*)```\s*$/;
/** Excel's note of its own separator, which it does not show as a row. */
const SEPARATOR_NOTE = /^"?sep=."?[,;\t]*\n/i;

const notUtf8 = (): ContentError =>
  new ContentError(
    'The text is in an encoding that cannot be read. Open the file, and save it as UTF-8.',
  );

/** UTF-8, unless a byte-order mark says UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8();
  }
}

/** `plainText`, for content that is within the limits. */
export function cleanText(source: string | Uint8Array): string {
  if (source.length > MAX_CONTENT_LENGTH) throw tooLarge();
  const text = typeof source === 'string' ? source : decodeText(source);
  checkSize(sizeOfContent(text));
  return plainText(text);
}

/** Text as editors really save it, made plain: no byte-order mark, `\n` only, plain spaces. */
export function plainText(text: string): string {
  // UTF-16 that has been read as UTF-8 has one beside each letter.
  if (text.includes('\0')) throw notUtf8();
  return text
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u2007\u202F\u3000]/g, ' ')
    .replace(CODE_FENCE, '$1')
    .replace(SEPARATOR_NOTE, '');
}
