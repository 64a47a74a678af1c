/**
 * A browser learns what a chunk imports only once it has arrived, which costs a round trip. This
 * makes each `import()` in the entry ask for the chunks behind it at the same time.
 */
export function sideBySide() {
  return {
    name: 'side-by-side',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find(({ isEntry }) => isEntry);
      const withImports = (file) =>
        file === entry.fileName ? [] : [file, ...bundle[file].imports.flatMap(withImports)];
      for (const file of entry.dynamicImports) {
        const call = (path) => `import(\`./${path}\`)`;
        if (!entry.code.includes(call(file))) this.error(`The entry has no ${call(file)}.`);
        const calls = [...new Set(withImports(file))].map(call);
        if (calls.length > 1)
          entry.code = entry.code.replace(
            call(file),
            `Promise.all([${calls}]).then(([first])=>first)`,
          );
      }
    },
  };
}
