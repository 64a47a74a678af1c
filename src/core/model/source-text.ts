import { ContentError } from './content-error.js';
import { checkSize, MAX_CONTENT_LENGTH, sizeOfContent, tooLarge } from './content-size.js';

/** What comes along when content is copied from a chat or a README. */
const CODE_FENCE = /^\s*```\w*\n([^]*)```\s*$/;

export interface Decoding {
  /** What a response says that its bytes are in. */
  readonly charset?: string;
  readonly warn?: (message: string) => void;
}

/** `plainText`, for content that is within the limits. */
export function cleanText(source: string | Uint8Array, decoding: Decoding = {}): string {
  if (source.length > MAX_CONTENT_LENGTH) throw tooLarge();
  const text = typeof source === 'string' ? source : decode(source, decoding);
  checkSize(sizeOfContent(text));
  return plainText(text);
}

/** Text as editors really save it, made plain: no byte-order mark, `\n` only, plain spaces. */
export function plainText(source: string | Uint8Array, decoding: Decoding = {}): string {
  const text = typeof source === 'string' ? repairUtf16(source) : decode(source, decoding);
  return text
    .replace(/[\uFEFF\u200B]/g, '')
    .split('\r\n') // Several times as fast as replacing, where there are very many.
    .join('\n')
    .replaceAll('\r', '\n')
    .replace(/[\u00A0\u2007\u202F\u3000]/g, ' ')
    .replace(CODE_FENCE, '$1');
}

function decode(bytes: Uint8Array, { charset = 'utf-8', warn }: Decoding): string {
  const [first, second] = bytes;
  if (first === 0 || (first === 0xfe && second === 0xff))
    return new TextDecoder('utf-16be').decode(bytes);
  if (second === 0 || (first === 0xff && second === 0xfe))
    return new TextDecoder('utf-16le').decode(bytes);
  // A byte-order mark outranks the charset. So does valid UTF-8, as servers say Latin-1 by default.
  const isDeclared =
    !(first === 0xef && second === 0xbb) &&
    !/^(iso.?8859.?1|.*1252|latin1|.*ascii)$/i.test(charset);
  for (const label of [isDeclared ? charset : 'utf-8', 'utf-8']) {
    try {
      return new TextDecoder(label, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  warn?.(
    'A file is not UTF-8, and was read as Windows-1252. If its letters are wrong, save it as UTF-8.',
  );
  // Some Node releases leave its ellipsis undecoded.
  return new TextDecoder('windows-1252').decode(bytes).replaceAll('\x85', '…');
}

/** UTF-16 that a script has read as UTF-8 keeps its ASCII, between zero bytes, and loses the rest. */
function repairUtf16(text: string): string {
  if (!text.includes('\0')) return text;
  const units = text.replace(/^\uFFFD{2}/, '');
  const ascii = units.replaceAll('\0', '');
  if (ascii.length * 2 === units.length && !ascii.includes('\uFFFD')) return ascii;
  throw new ContentError('The content looks like UTF-16 that was read as UTF-8. Save it as UTF-8.');
}
