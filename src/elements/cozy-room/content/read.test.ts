import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { ContentError } from '../../../core/model/content-error.js';
import { fromFragment, toFragment } from '../features/sharing/content/link.js';
import { Layout } from '../rules/layout.js';
import { readSharedRoom } from './read.js';
import { readWhole } from './read-whole.js';

const read = (content) => readWhole(JSON.stringify(content));
const kindsOf = (room) => room.items.map(({ kind }) => kind);

describe('content', () => {
  it('opens the furnished room unless it says what the room should be', () => {
    expect(readWhole().warnings).to.eql([]);
    expect(kindsOf(read({ name: 'Mine' }).levels[0].start)).to.include('black-cat');
    expect(read({ size: [5, 9] }).levels[0].start).to.deep.include({ size: [5, 9], items: [] });
  });

  it('reads the example without a warning', () => {
    const text = readFileSync('demo/examples/cozy-room/wishes.json', 'utf8');
    const { levels, warnings } = readWhole(text);
    expect([levels[0].wishes.length, warnings]).to.eql([5, []]);
  });

  it('reads what people type as it reads clean content', () => {
    const clean = {
      size: 6,
      room: {
        walls: { pattern: 'dots' },
        items: [{ kind: 'black-cat', x: 1, z: 2.5, turn: 270, color: 'sky' }],
      },
    };
    const typed = {
      SIZE: '6',
      Room: {
        walls: 'Dots',
        items: [{ Kind: ' Black Cat', x: '1', z: '2.5', turn: -90, colour: 'SKY' }],
      },
    };
    expect(read(typed)).to.eql(read(clean));
  });

  it('offers kinds and categories', () => {
    const { offered } = read({ catalog: ['bed', 'pets'] }).levels[0];
    expect(
      new Set(offered.map(({ kind, category }) => (category === 'pets' ? category : kind))),
    ).to.eql(new Set(['bed', 'pets']));
  });

  for (const [item, message] of [
    [{ kind: 'dragon' }, 'Room, item 2: unknown kind "dragon".'],
    [{ kind: 'chair', x: 1, z: 1 }, 'Room, item 2 (chair): it overlaps the "bed".'],
    [{ kind: 'sofa', x: 6, z: 0 }, 'item 2 (sofa): it is past the edge of the room.'],
    [{ kind: 'chair', x: 4.5, z: 0 }, 'item 2 (chair), x: expected a multiple of 1'],
    [{ kind: 'chair', x: 4 }, 'item 2 (chair), z: this is missing'],
    [{ kind: 'chair', on: 'b' }, 'it cannot stand on the "bed".'],
    [{ kind: 'cake', on: 'table' }, '"on" is not the id of an item'],
    [{ kind: 'chair', id: 'b' }, 'another item has the same id.'],
    [{ kind: 'chair', color: 'plaid' }, 'color: expected one of red'],
    [{ kind: 'window', x: 1, z: 1 }, 'placed by wall, along and y.'],
  ]) {
    it(`leaves out ${JSON.stringify(item)}, says why, and opens the rest`, () => {
      const room = { items: [{ kind: 'bed', id: 'b', x: 0, z: 0 }, item, { kind: 'rabbit' }] };
      const { levels, warnings } = read({ room });
      expect(kindsOf(levels[0].start)).to.eql(['bed', 'rabbit']);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(message);
      expect(readSharedRoom(JSON.stringify({ room })).faults[0]).to.include(message);
    });
  }

  for (const [content, message] of [
    [{ wishs: [] }, '"wishs" is not used. The nearest known name is "wishes".'],
    [{ room: { wall: 'dots' } }, 'Room: "wall" is not used. The nearest known name is "walls".'],
    [{ room: { floor: { colr: 'red' } } }, 'Room, floor: "colr" is not used.'],
    [{ wishes: [{ kind: 'bed', cont: 2 }] }, 'Wish 1: "cont" is not used.'],
    [{ catalog: ['beds'] }, 'Catalog, entry 1: unknown kind or category "beds"'],
    [{ wishes: [{ kind: 'pony' }] }, 'Wish 1: unknown kind or category "pony"'],
    [{ wishes: [{ kind: 'bed', on: 'fridge' }] }, 'Wish 1: it cannot be met'],
    [{ wishes: [{ kind: 'bed' }], catalog: ['pets'] }, 'Wish 1: it cannot be met'],
  ]) {
    it(`warns of ${JSON.stringify(content)}`, () => {
      expect(read(content).warnings.join()).to.include(message);
    });
  }

  it('keeps an item that has an unknown field, and names the field', () => {
    const { levels, warnings } = read({ room: { items: [{ kind: 'bed', rotation: 90 }] } });
    expect(kindsOf(levels[0].start)).to.eql(['bed']);
    expect(warnings.join()).to.match(/^Room, item 1: "rotation" is not used\. .* turn/);
  });

  it('places ten times the items with about ten times the tries', () => {
    const { obstacleTo } = Layout.prototype;
    const triesFor = (count) => {
      let tries = 0;
      Layout.prototype.obstacleTo = function (item) {
        tries++;
        return obstacleTo.call(this, item);
      };
      const { levels } = read({ size: 16, room: { items: Array(count).fill({ kind: 'cake' }) } });
      Layout.prototype.obstacleTo = obstacleTo;
      expect(levels[0].start.items).to.have.length(count);
      return tries;
    };
    expect(triesFor(500)).to.be.below(triesFor(50) * 11);
  });

  it('refuses what is past a limit, and says the limit', () => {
    expect(() => read({ size: 3 })).to.throw('from 4 to 16');
    expect(() => read({ room: { items: Array(501).fill({ kind: 'cake' }) } })).to.throw(
      'limit is 500',
    );
  });

  it('answers any JSON with a room or a content error', () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom('bed', 'window', 'cake', 'west', 1, 90),
    );
    const loose = (names) => fc.dictionary(fc.constantFrom(...names), value);
    const item = loose(['kind', 'id', 'on', 'x', 'z', 'turn', 'wall', 'along', 'y', 'pose']);
    fc.assert(
      fc.property(loose(['size', 'wishes', 'catalog']), fc.array(item), (rest, items) => {
        try {
          expect(read({ ...rest, room: { items } }).levels).to.have.length(1);
        } catch (error) {
          expect(error).to.be.instanceOf(ContentError);
        }
      }),
    );
  });
});

describe('links', () => {
  const { start } = readWhole().levels[0];
  const withoutIds = ({ items, ...rest }) => ({
    ...rest,
    items: items.map((item) => ({
      ...item,
      id: 0,
      on: items.findIndex(({ id }) => id === item.on),
    })),
  });

  it('carry a room in a short, address-safe fragment', async () => {
    const fragment = await toFragment(start);
    expect(fragment).to.match(/^#room=[\w-]{100,900}$/);
    const { room, faults } = readSharedRoom(await fromFragment(fragment));
    expect([withoutIds(room), faults]).to.eql([withoutIds(start), []]);
  });

  it('say when they are cut short', async () => {
    const error = await fromFragment((await toFragment(start)).slice(0, -40)).catch(
      (fault) => fault,
    );
    expect(error.message).to.equal('The link is damaged or cut short.');
  });

  it('are refused without being unpacked whole', async () => {
    // Browsers unpack all of a piece at once, and a piece can grow a thousandfold.
    const pieces = [];
    const { writable, readable } = new DecompressionStream('deflate');
    const counter = new TransformStream({
      transform: (piece, stream) => (pieces.push(piece.length), stream.enqueue(piece)),
    });
    counter.readable.pipeTo(writable).catch(() => undefined);
    const spy = vi.spyOn(globalThis, 'DecompressionStream').mockImplementation(function () {
      return { writable: counter.writable, readable };
    });
    const bomb = deflateSync(Buffer.alloc(20 << 20)).toString('base64url');
    const error = await fromFragment(`#room=${bomb}`).catch((fault) => fault);
    spy.mockRestore();
    expect(error.message).to.include('limit of 1 MB');
    expect(Math.max(...pieces)).to.be.within(1, 1024);
  });

  it('are refused when they unpack to more than the limit', async () => {
    const huge = { ...start, walls: { pattern: ' '.repeat(2 << 20) } };
    const error = await fromFragment(await toFragment(huge)).catch((fault) => fault);
    expect(error.message).to.include('limit of 1 MB');
  });
});
