import { TextDecoder } from '@exodus/bytes/encoding.js';
import { detect } from 'chardet';
import { decodeText, plainText } from '../../core/model/index.js';
import type { Remark } from './sheet.js';

/** A file as scripts have it. */
export type FileSource = string | Uint8Array | ArrayBuffer;

export const bytesOrText = (source: FileSource): string | Uint8Array =>
  typeof source === 'string' || ArrayBuffer.isView(source) ? source : new Uint8Array(source);

/** Excel saves CSV in the code page of its computer. `notes` is told which that was taken to be. */
export function textOf(source: string | Uint8Array, notes: Remark[]): string {
  if (typeof source === 'string') return plainText(source);
  try {
    // First, as the detector takes English with one accent in UTF-8 for Latin-1.
    return plainText(decodeText(source));
  } catch (error) {
    const encoding = detect(source);
    if (!encoding || /^(utf|ascii)/i.test(encoding)) throw error;
    const reason = `It was read as ${encoding}. If its letters are wrong, save it as UTF-8.`;
    notes.push({ place: 'The file', reason });
    // Not Node's own, some releases of which lack € and curly quotes.
    return plainText(new TextDecoder(encoding).decode(source));
  }
}
