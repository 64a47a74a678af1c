/** Fills the page with the game that its address asks for. */

/** Each tag's attributes. The build writes them in front of this script. */
declare const ALLOWED: ReadonlyMap<string, readonly string[]>;

/** The attributes in the page's address. */
type Asked = ReadonlyMap<string, string>;

const EVENTS = 'ready start change score answer win lose complete pause resume error'.split(' ');
const ADDRESSES = ['src', 'poster'];

for (const name of EVENTS)
  addEventListener(`game-${name}`, (event) => post(event.type, (event as CustomEvent).detail));
addEventListener('hashchange', show);
show();

function post(type: string, detail: unknown): void {
  // To any parent: this page cannot know who embeds it, and the events hold nothing private.
  if (parent !== window) parent.postMessage({ source: 'game-tags', type, detail }, '*');
}

function show(): void {
  const asked = new Map(
    [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]),
  );
  const tag = asked.get('game')?.trim().toLowerCase() ?? '';
  const problem = findProblem(tag, asked);
  const notice = document.getElementById('problem');
  if (notice) Object.assign(notice, { textContent: problem ?? '', hidden: !problem });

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
    configure(game, asked);
  } else {
    const fresh = Object.assign(document.createElement(tag), { className: 'game' });
    configure(fresh, asked);
    document.body.append(fresh);
  }
}

function findProblem(tag: string, asked: Asked): string | undefined {
  const games = [...ALLOWED.keys()];
  if (!games.includes(tag)) {
    const fault = tag ? `There is no game named "${tag.slice(0, 40)}".` : 'No game was named.';
    return `${fault} Add ?game= and one of ${games.join(', ')} to the address.`;
  }
  if (!customElements.get(tag)) return 'game-tags.standalone.js was not found beside this page.';
  const foreign = ADDRESSES.find((name) => isForeign(asked.get(name)));
  return foreign && `"${foreign}" must be an address on the same site as this page.`;
}

function isForeign(address: string | undefined): boolean {
  if (!address) return false;
  try {
    const { protocol, host } = new URL(address, location.href);
    return protocol !== location.protocol || host !== location.host;
  } catch {
    return true;
  }
}

function configure(game: Element, asked: Asked): void {
  // Shared rooms link back to this page, and never to an address that a link has named.
  const values = new Map([
    ...asked,
    [
      'share-url',
      location.href.replace(/#.*/, '') + (location.search ? '' : `?game=${game.localName}`),
    ],
  ]);
  // Nor may a link have pupils' results sent to an address of its choosing.
  const handIn = asked.get('hand-in');
  if (isForeign(handIn) || handIn?.includes('@')) values.set('hand-in', '');
  for (const name of ALLOWED.get(game.localName) ?? []) {
    const value = values.get(name);
    if (value === undefined) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
}
