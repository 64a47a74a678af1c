/** The script of a package's page: it finds the platform, and puts the game on the page. */
import type { GameElement } from '../../../src/core/element/index.js';
import { slotMarkup, type Setup } from '../../../src/tools/packages/index.js';
import { fitWindow } from './fit-window.js';
import { follow } from './follow.js';
import { tell } from './notice.js';
import type { Recorder } from './recorder.js';
import { openSession } from './session.js';

/** These belong to the page that the tag would otherwise be on. */
const LEFT_OUT = ['storage-key', 'share-url', 'name', 'required'];

function createGame(
  { tag, attributes, theme, slots, content }: Setup,
  learner: string,
): GameElement {
  const Game = customElements.get(tag) as new () => GameElement;
  const game = new Game();
  const all = {
    // In the other games a seed would put one generated level in place of the content.
    ...(tag === 'mystery-room' && learner && { seed: learner }),
    ...attributes,
    // Pupils share machines.
    storage: 'off',
    loading: 'eager',
    'hide-controls': `${attributes['hide-controls'] ?? ''} reset`,
  };
  for (const [name, value] of Object.entries(all))
    if (!LEFT_OUT.includes(name)) game.setAttribute(name, value);
  for (const [name, value] of Object.entries(theme)) game.style.setProperty(name, value);
  game.config = content;
  game.innerHTML = slotMarkup(slots).join('');
  // Following it inside the frame would end the session.
  game.querySelector('a')?.setAttribute('target', '_blank');
  return game;
}

function record(game: GameElement, recorder: Recorder): void {
  let isLost = recorder.isDamaged;
  const update = (): void => {
    const { condition, confirmedMark: mark } = recorder;
    const hasMark = condition === 'recorded' || condition === 'review';
    tell(isLost && condition === 'recorded' ? 'notOpened' : condition, hasMark ? mark : undefined);
  };
  try {
    if (recorder.resumed) game.importState(recorder.resumed.save);
  } catch {
    isLost = true;
  }
  game.addEventListener('game-error', ({ detail }) => {
    isLost ||= detail.code === 'save';
    update();
  });
  game.addEventListener('game-change', () => (isLost = false));
  follow(game, recorder, update);
}

const setup = JSON.parse(document.getElementById('setup')?.textContent ?? '') as Setup;
const recorder = openSession(setup.version);
const game = createGame(setup, recorder?.learner ?? '');
if (recorder) record(game, recorder);
else tell('notRecorded');
const main = document.querySelector('main') ?? document.body;
main.prepend(game);
fitWindow(main);
