/** Serves the demo. The library is built by scripts/build.js. */
import { defineConfig } from 'vite';
import { privateHowler } from './scripts/plugins/private-howler.js';

export default defineConfig({
  root: 'demo',
  plugins: [privateHowler()],
  optimizeDeps: { exclude: ['howler'] },
  server: { host: '127.0.0.1' },
});
