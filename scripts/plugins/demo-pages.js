import { GAMES } from '../games.js';

/** Gives each game an address of its own, `<tag>.html`, all made from demo/game.html. */
export function demoPages() {
  return {
    name: 'demo-pages',
    enforce: 'post',
    configureServer(server) {
      server.middlewares.use((request, _response, next) => {
        const [path] = request.url.split('?');
        if (GAMES.some((tag) => path === `/${tag}.html`)) request.url = '/game.html';
        next();
      });
    },
    generateBundle(_options, bundle) {
      const { source } = bundle['game.html'];
      delete bundle['game.html'];
      for (const tag of GAMES) this.emitFile({ type: 'asset', fileName: `${tag}.html`, source });
    },
  };
}
