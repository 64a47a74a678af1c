import { html, render, type TemplateResult } from 'lit';
import '../../src/game-tags.js';
import { siteFooter, siteHeader } from './chrome.js';
import { exampleOf, GAMES, pageOf, siteAttributes, type Game } from './games.js';
import { icon, type IconName } from './icons.js';

const ROUTES: readonly [IconName, string, string][] = [
  ['code', 'You can edit HTML', 'Paste one script and the tag. There is no build step.'],
  ['frame', 'Your editor strips tags', 'Paste an iframe, with your settings in its address.'],
  ['plug', 'You use WordPress', 'Install the plugin, then add its block or a shortcode.'],
  ['file', 'You have no site', 'Download the game as one file. It plays with no connection.'],
];

function liveGame(game: Game): HTMLElement {
  const element = document.createElement(game.tag);
  const attributes = {
    config: game.featured && JSON.stringify(exampleOf(game, game.featured)),
    ...siteAttributes(game.tag, game.featured ?? game.builtIn),
  };
  for (const [name, value] of Object.entries(attributes))
    if (value) element.setAttribute(name, value);
  element.className = 'live-game';
  return element;
}

const hero = (): TemplateResult => html`
  <section class="hero">
    <div class="wrap">
      <div>
        <h1>Five games.<br /><em>One tag each.</em></h1>
        <p>
          Finished browser games for your site, blog or class. Play them here, put in your own
          levels or questions, and paste the result into your page.
        </p>
        <a class="button primary large" href="#games">${icon('play')} Play them</a>
        <a class="button ghost large" href="#routes">Add one</a>
      </div>
      <ul class="stickers">
        ${GAMES.map(({ tag }) => html`<li data-game=${tag}><a href="#${tag}">&lt;${tag}&gt;</a></li>`)}
      </ul>
    </div>
  </section>
`;

const showcase = (game: Game): TemplateResult => html`
  <section class="showcase" id=${game.tag} data-game=${game.tag} aria-label=${game.title}>
    <div class="wrap">
      <header>
        <p class="eyebrow">${game.genre}</p>
        <h2>${game.title}</h2>
        <p class="pitch">${game.pitch}</p>
      </header>
      <figure class="cabinet">
        <figcaption>&lt;${game.tag}&gt;</figcaption>
        ${liveGame(game)}
      </figure>
      <footer>
        <ul>
          ${game.facts.map((fact) => html`<li>${icon('check')}${fact}</li>`)}
        </ul>
        <a class="button primary large" href=${pageOf(game.tag)}>
          ${game.make}, or embed it ${icon('arrow')}
        </a>
      </footer>
    </div>
  </section>
`;

const routes = (): TemplateResult => html`
  <section class="routes wrap" id="routes">
    <p class="eyebrow">No code to write</p>
    <h2>Take one with you</h2>
    <p class="pitch">Each game’s page writes the snippet for you, with your content in it.</p>
    <ul>
      ${ROUTES.map(
        ([name, host, how]) =>
          html`<li>
            ${icon(name)}
            <h3>${host}</h3>
            <p>${how}</p>
          </li>`,
      )}
    </ul>
    <nav aria-label="Embed a game">
      ${GAMES.map(
        ({ tag, title }) =>
          html`<a class="button primary" data-game=${tag} href=${pageOf(tag)}
            >${title} ${icon('arrow')}</a
          >`,
      )}
    </nav>
  </section>
`;

render(
  html`${siteHeader()}
    <main>
      ${hero()}
      <div id="games">${GAMES.map(showcase)}</div>
      ${routes()}
    </main>
    ${siteFooter()}`,
  document.body,
);
