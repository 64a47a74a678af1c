import { html, render } from 'lit';
import { siteFooter, siteHeader } from '../chrome.js';
import { GAMES } from '../games.js';
import { GamePage } from './game-page.js';

// Some hosts drop the `.html`.
const name = location.pathname
  .split('/')
  .at(-1)
  ?.replace(/\.html$/, '');
const game = GAMES.find(({ tag }) => tag === name);

if (game) {
  document.title = `${game.title} · Game Tags`;
  render(
    html`${siteHeader(game.tag)}
      <main data-game=${game.tag}>${new GamePage(game)}</main>
      ${siteFooter()}`,
    document.body,
  );
  // On a phone the list of games scrolls sideways.
  document
    .querySelector('[aria-current=page]')
    ?.scrollIntoView({ block: 'nearest', inline: 'center' });
} else {
  location.replace('./');
}
