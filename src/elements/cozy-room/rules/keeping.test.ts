import { expect, it } from 'vitest';
import { range, Session, toCourse } from '../../../core/model/index.js';
import { readWhole } from '../content/read-whole.js';
import { readSharedRoom } from '../content/read.js';
import { fromFragment, toFragment } from '../features/sharing/content/link.js';
import { MAX_ROOMS, openName, ownRooms, roomOf } from './home.js';
import { rules } from './index.js';

const open = (content = {}) =>
  new Session('cozy-room', rules, toCourse(rules, readWhole(JSON.stringify(content)).levels));

it('has a swept room after a reload', () => {
  const [session, later] = [open(), open()];
  const { items } = session.state;
  session.play({ type: 'clear', keepAs: { id: 'old', name: 'Old' } });
  later.restore(session.toSave());
  expect([later.state.items, roomOf(later.state, ownRooms(later.state)[1]).items]).toEqual([
    [],
    items,
  ]);
});

it('keeps a shared room under its name, past the limit too', async () => {
  const session = open();
  const shared = readSharedRoom(await fromFragment(await toFragment(session.state, 'Attic')));
  for (const id of range(MAX_ROOMS))
    session.play({ type: 'add-room', id: String(id), name: '', room: shared.room });
  session.play({ type: 'keep-room', id: 'shared', ...shared });
  expect([ownRooms(session.state).length, openName(session.state)]).toEqual([
    MAX_ROOMS + 1,
    'Attic',
  ]);
});

it("opens a room that was kept at a neighbour's on coming home", () => {
  const [away, home] = [open({ levels: [{ wishes: [{ kind: 'bed' }] }] }), open()];
  away.play({ type: 'keep-room', id: 'shared', name: 'Attic', room: home.state });
  home.restore(away.toSave());
  expect(openName(home.state)).toBe('Attic');
});
