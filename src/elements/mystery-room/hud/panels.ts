import { html } from 'lit';
import { icon, ICONS, textButton, type Dialog } from '../../../core/hud/index.js';
import type { Note } from '../content/scenario.js';
import { roomName, thingName, type Thing } from './names.js';
import type { RoomContext } from '../spec.js';
import { ROOMS } from '../content/plan.js';
import { siteOf } from '../content/spots.js';
import { ROOM_ICONS } from './icons.js';

type Context = RoomContext<'session' | 'commands' | 'dialogs' | 't' | 'text'>;

const KIND_ICONS: Partial<Record<Thing['kind'], string>> = {
  note: ROOM_ICONS.paper,
  lockbox: ROOM_ICONS.key,
  exit: ROOM_ICONS.door,
  door: ROOM_ICONS.door,
};

/** Everything that can be clicked in this room, as buttons: what matters first, then the rest. */
export function lookAroundPanel(
  context: Context,
  notes: readonly Note[],
  choose: (thing: Thing) => void,
): Dialog {
  const { t, session, dialogs } = context;
  const { room } = session.state;
  const furnishings = ROOMS[room].furnishings.filter(
    (furnishing, index, all) => all.findIndex(({ id }) => id === furnishing.id) === index,
  );
  const things = [
    ...notes
      .filter(({ puzzle }) => siteOf(puzzle.spot).furnishing.room === room)
      .sort((a, b) => a.index - b.index),
    ...furnishings.filter(({ kind }) => kind in KIND_ICONS),
    ...furnishings.filter(({ kind }) => !(kind in KIND_ICONS)),
  ];
  const entry = (thing: Thing, position: number): unknown => {
    const isSolved = thing.kind === 'note' && session.state.puzzleSolved[thing.index];
    return textButton({
      label: thingName(context, thing) + (isSolved ? ` (${t('solved')})` : ''),
      icon: isSolved ? ICONS.check : KIND_ICONS[thing.kind],
      kind: thing.kind in KIND_ICONS ? 'notable' : '',
      focus: position === 0,
      silent: true,
      onClick() {
        dialogs.close();
        choose(thing);
      },
    });
  };
  return {
    name: 'look-around',
    title: () => `${t('lookAround')} — ${roomName(context, room)}`,
    body: () => html`<div class="things">${things.map(entry)}</div>`,
  };
}

export function escapePanel({ t, text, session, dialogs, commands }: Context): Dialog {
  return {
    name: 'escape',
    isWin: true,
    title: () => t('escaped'),
    crown: () => html`<div class="medal">${icon(ROOM_ICONS.key)}</div>`,
    body: () => html`
      <p>${text(session.level.closing ?? t('closing'))}</p>
      <p class="final">${t('finalScore')} <strong>${session.score}</strong></p>
      <div class="actions">
        ${textButton({ label: t('playAgain'), onClick: commands.restart })}
        ${textButton({ label: t('keepExploring'), kind: 'primary', focus: true, onClick: () => dialogs.close() })}
      </div>
    `,
  };
}
