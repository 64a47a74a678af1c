import type { Plugin } from 'vite';

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** As an object's key, a letter beyond 16 bits has to be quoted before it can be escaped by halves. */
export const toAscii = (code: string): string =>
  code
    .replace(/(?<=[{,])[\u{10000}-\u{10ffff}](?=:)/gu, '"$&"')
    .replace(/[\u0080-\uffff]/g, escapeUnit);

/** A classic script is read in its page's encoding, which need not be UTF-8. */
export function asciiOnly(): Plugin {
  return {
    name: 'ascii-only',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = toAscii(file.code);
    },
  };
}
