/** `npm run test:quick`: every test that needs no browser. */
import { defineConfig } from 'vitest/config';

const NOT_IN_NODE = ['**/*.browser.test.ts', 'scripts/new-game/template'];
/** It replaces Howler, which it cannot do once another file has loaded that. */
const WITH_MOCKS = ['test/sounds.test.ts'];

export default defineConfig({
  test: {
    setupFiles: 'test/support/seed.ts',
    watch: false,
    pool: 'threads',
    maxWorkers: '100%',
    // Only ends a test that hangs. Timings belong in the benchmark.
    testTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'pure',
          include: ['{src,scripts,test}/**/*.test.ts'],
          exclude: [...NOT_IN_NODE, ...WITH_MOCKS],
          // The code under test is pure, so the files can share its loaded modules.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocked', include: WITH_MOCKS } },
    ],
  },
});
