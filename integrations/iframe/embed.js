const EVENTS = 'ready start change score win lose complete pause resume error'.split(' ');
const ADDRESSES = ['src', 'poster'];

/** Fills the page with the game that its address asks for. `allowed` lists each tag's attributes. */
export function embed(allowed) {
  for (const name of EVENTS)
    addEventListener(`game-${name}`, ({ type, detail }) => post(type, detail));
  addEventListener('hashchange', () => show(allowed));
  show(allowed);
}

function post(type, detail) {
  // To any parent: this page cannot know who embeds it, and the events hold nothing private.
  if (parent !== window) parent.postMessage({ source: 'game-tags', type, detail }, '*');
}

function show(allowed) {
  const asked = new Map(
    [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]),
  );
  const tag = asked.get('game')?.trim().toLowerCase() ?? '';
  const problem = findProblem(tag, asked, allowed);
  const notice = document.querySelector('#problem');
  notice.textContent = problem ?? '';
  notice.hidden = !problem;

  const shown = document.querySelector('.game');
  const game = shown?.localName === tag && !problem ? shown : undefined;
  if (!game) shown?.remove();
  if (problem) {
    post('game-error', {
      game: tag,
      level: 0,
      score: 0,
      total: 0,
      code: 'attribute',
      message: problem,
      fatal: true,
    });
  } else if (game) {
    configure(game, asked, allowed[tag]);
  } else {
    document.body.append(
      configure(
        Object.assign(document.createElement(tag), { className: 'game' }),
        asked,
        allowed[tag],
      ),
    );
  }
}

function findProblem(tag, asked, allowed) {
  const games = Object.keys(allowed);
  if (!games.includes(tag)) {
    const fault = tag ? `There is no game named "${tag.slice(0, 40)}".` : 'No game was named.';
    return `${fault} Add ?game= and one of ${games.join(', ')} to the address.`;
  }
  if (!customElements.get(tag)) return 'game-tags.standalone.js was not found beside this page.';
  const foreign = ADDRESSES.find((name) => asked.get(name) && !isOwnOrigin(asked.get(name)));
  return foreign && `"${foreign}" must be an address on the same site as this page.`;
}

function isOwnOrigin(address) {
  if (!URL.canParse(address, location.href)) return false;
  const { protocol, host } = new URL(address, location.href);
  return protocol === location.protocol && host === location.host;
}

function configure(game, asked, names) {
  // Shared rooms link back to this page, and never to an address that a link has named.
  const values = new Map([
    ...asked,
    ['share-url', location.href.split('#')[0] + (location.search ? '' : `?game=${game.localName}`)],
  ]);
  for (const name of names) {
    if (values.has(name)) game.setAttribute(name, values.get(name));
    else game.removeAttribute(name);
  }
  return game;
}
