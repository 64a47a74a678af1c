import type { Plugin } from 'vite';

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const toAscii = (code: string): string => code.replace(/[\u0080-\uffff]/g, escapeUnit);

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
