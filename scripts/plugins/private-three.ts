import type { Plugin } from 'vite';

/** Three.js announces itself on `window`, and a host's own copy would then warn of two. */
const ANNOUNCEMENT = /if \( window\.__THREE__ \) \{[^}]*\} else \{[^}]*\}/;

/** Bundles Three.js from its sources, which shake better, and with no global. */
export function privateThree(): Plugin {
  return {
    name: 'private-three',
    enforce: 'pre',
    resolveId(source, importer) {
      return source === 'three' ? this.resolve('three/src/Three.js', importer) : undefined;
    },
    transform(code, id) {
      if (!id.endsWith('three/src/Three.Core.js')) return undefined;
      if (!ANNOUNCEMENT.test(code)) this.error('Three.js no longer announces itself as it did.');
      return { code: code.replace(ANNOUNCEMENT, ''), map: null };
    },
  };
}
