/** Serves and builds the demo site. The library is built by scripts/build.js. */
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { demoDownloads } from './scripts/plugins/demo-downloads.js';
import { demoPages } from './scripts/plugins/demo-pages.js';
import { privateHowler } from './scripts/plugins/private-howler.js';

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  root: path('demo'),
  base: './',
  appType: 'mpa',
  plugins: [privateHowler(), demoPages(), demoDownloads()],
  optimizeDeps: { exclude: ['howler'] },
  server: { host: '127.0.0.1' },
  build: {
    outDir: path('site'),
    emptyOutDir: true,
    target: 'es2022',
    chunkSizeWarningLimit: 700, // Three.js
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: [path('demo/index.html'), path('demo/game.html')],
    },
  },
});
