/** `npm run test:quick`: every test that needs no browser. */
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts,test}/**/*.test.ts'],
    exclude: ['**/*.browser.test.ts', 'scripts/new-game/template'],
    setupFiles: 'test/support/seed.ts',
    watch: false,
    // The code under test is pure, so the files can share its loaded modules.
    isolate: false,
    pool: 'threads',
    maxWorkers: '100%',
    // Only ends a test that hangs. Timings belong in the benchmark.
    testTimeout: 180_000,
  },
});
