import type { Plugin } from 'vite';

/**
 * A browser learns what a chunk imports only once it has arrived, which costs a round trip. This
 * makes each `import()` in the entry ask for the chunks behind it at the same time.
 */
export function sideBySide(): Plugin {
  return {
    name: 'side-by-side',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry) ?? this.error('There is no entry.');
      const importsOf = new Map(chunks.map(({ fileName, imports }) => [fileName, imports]));
      const withImports = (file: string): string[] =>
        file === entry.fileName ? [] : [file, ...(importsOf.get(file) ?? []).flatMap(withImports)];
      for (const file of entry.dynamicImports) {
        const call = (path: string): string => `import(\`./${path}\`)`;
        if (!entry.code.includes(call(file))) this.error(`The entry has no ${call(file)}.`);
        const calls = [...new Set(withImports(file))].map(call);
        if (calls.length > 1)
          entry.code = entry.code.replace(
            call(file),
            `Promise.all([${calls.join()}]).then(([first])=>first)`,
          );
      }
    },
  };
}
