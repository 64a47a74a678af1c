import type { Plugin } from 'vite';
import { GAMES } from '../games.js';
import { takeOut } from './files.js';

/** Gives each game an address of its own, `<tag>.html`, all made from demo/game.html. */
export function demoPages(): Plugin {
  return {
    name: 'demo-pages',
    enforce: 'post',
    configureServer(server) {
      server.middlewares.use((request, _response, next) => {
        const path = request.url?.split('?')[0];
        if (GAMES.some((tag) => path === `/${tag}.html`)) request.url = '/game.html';
        next();
      });
    },
    generateBundle(_options, bundle) {
      const source = takeOut(bundle, 'game.html');
      for (const tag of GAMES) this.emitFile({ type: 'asset', fileName: `${tag}.html`, source });
    },
  };
}
