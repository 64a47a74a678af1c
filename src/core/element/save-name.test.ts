import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { SaveNamer } from './save-name.js';

let storage;
beforeEach(() => {
  storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
  });
  vi.stubGlobal('localStorage', storage);
});
afterEach(() => vi.unstubAllGlobals());

/** The slots of a page's tags, each given by its attributes. */
function visit(address, ...tags) {
  const location = new URL(address, 'http://127.0.0.1');
  const namers = (tags.length > 0 ? tags : [{}]).map((attributes) => {
    const element = {
      ...attributes,
      localName: 'a-game',
      children: [],
      ownerDocument: { defaultView: { location } },
      getAttribute: (name) => attributes[name] ?? null,
      addController: (controller) => controller.hostConnected(),
    };
    return new SaveNamer(
      element,
      'a-game',
      () => ({}),
      () => true,
    );
  });
  const slots = namers.map((namer) => namer.slot());
  for (const namer of namers) namer.hostDisconnected();
  return slots;
}

const textsAt = (...page) => visit(...page).map((slot) => slot.readText());

describe("a page's save", () => {
  for (const [first, second, isSame] of [
    ['/view.php?id=1', '/view.php?id=2', false],
    ['/', '/?p=12', false],
    ['/app#/one', '/app#/two', false],
    ['/app#!one', '/app#!two', false],
    ['/app#/quiz?n=1', '/app#/quiz?n=2', false],
    ['/view.php?id=1', '/view.php?id=1&utm_source=x&fbclid=y#comments', true],
    ['/view.php?id=1&page=2', '/view.php?page=2&id=1&sesskey=abc', true],
    ['/app#/one', '/app?gclid=1#/one?utm_medium=y#top', true],
    ['/app', '/app#/', true],
  ]) {
    it(`at ${first} is ${isSame ? 'the one' : 'not the one'} at ${second}`, () => {
      visit(first)[0].write('mine');
      expect(textsAt(second)).to.eql([isSame ? 'mine' : null]);
    });
  }

  it("is kept when the iframe page's query sets other attributes", () => {
    visit('/embed.html?game=a-game&levels=1-5', { levels: '1-5' })[0].write('mine');
    expect(textsAt('/embed.html?game=a-game&levels=1-9', { levels: '1-9' })).to.eql(['mine']);
  });

  it('opens from the key of version 0.1, also when levels has been widened', () => {
    storage['game-tags:a-game:/view.php levels=1-5'] = 'first five';
    storage['game-tags:a-game:/view.php levels=6-9'] = 'the rest';
    storage['game-tags:a-game:/view.php src=a.json'] = 'fetched';
    expect(
      textsAt('/view.php?id=1', { levels: '1-10' }, { levels: '6-9' }, { src: 'a.json' }),
    ).to.eql(['first five', 'the rest', 'fetched']);
  });
});

describe('tags with no name on one page', () => {
  const page = (contents) => ['/', ...contents.map((config) => ({ config }))];

  for (const [change, contents, expected] of [
    ['nothing changes', ['a', 'b'], ['A', 'B']],
    ['they swap places', ['b', 'a'], ['B', 'A']],
    ['one is put before them', ['new', 'a', 'b'], [null, 'A', 'B']],
    ['one is edited', ['a', 'b2'], ['A', 'B']],
    ['both are edited', ['a2', 'b2'], ['A', 'B']],
    ['one is edited and moved', ['b2', 'a'], ['B', 'A']],
    ['one is removed', ['b'], ['B']],
    ['one stands twice', ['a', 'a', 'b'], ['A', 'A', 'B']],
  ]) {
    it(`keep their own saves when ${change}`, () => {
      visit(...page(['a', 'b'])).forEach((slot, index) => slot.write('AB'[index]));
      expect(textsAt(...page(contents))).to.eql(expected);
    });
  }

  it('do not take the save of an edited neighbour', () => {
    visit(...page(['a', 'b']))[1].write('B');
    expect(textsAt(...page(['a', 'b2']))).to.eql([null, 'B']);
  });
});
