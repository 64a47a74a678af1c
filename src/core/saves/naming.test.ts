import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { memoryStorage } from '../../../test/support/storage.js';
import { blankSave } from '../model/index.js';
import { addressOf, chooseKeys, nameOf, SaveSlot } from './index.js';

const GAME = 'a-game';
let stored;
beforeEach(() => vi.stubGlobal('localStorage', (stored = memoryStorage())));
afterEach(() => vi.unstubAllGlobals());

/** The slots of a page's tags, each given by its facts. */
function visit(address, ...tags) {
  const all = (tags.length > 0 ? tags : [{}]).map((tag) => ({ content: 'a', ...tag }));
  return all.map((tag) => {
    const element = { localName: GAME, getAttribute: (name) => tag[name] ?? null };
    const facts = {
      game: GAME,
      address: addressOf(new URL(address, 'http://127.0.0.1'), element),
      contentsOnPage: [...new Set(all.map(({ content }) => content))],
      ...tag,
    };
    return new SaveSlot(
      GAME,
      nameOf(facts),
      () => true,
      (stored) => chooseKeys(facts, stored),
    );
  });
}

const saveOf = (moves, progress) => {
  const blank = blankSave(GAME);
  return JSON.stringify({ ...blank, progress: { ...blank.progress, ...progress }, moves });
};
const keep = (name, ...save) => (stored[`game-tags:${GAME}:${name}`] = saveOf(...save));
const play = (moves, ...page) => visit(...page)[0].write(saveOf(moves));
const movesAt = (...page) => visit(...page).map((slot) => slot.read()?.moves ?? null);
const reset = (...page) => visit(...page)[0].forget();

describe("the same content's save", () => {
  for (const [first, second, isSame] of [
    ['/one', '/two', false],
    ['/view.php?id=1', '/view.php?id=2', false],
    ['/', '/?p=12', false],
    ['/app#/one', '/app#/two', false],
    ['/app#!one', '/app#!two', false],
    ['/app#/quiz?id=1', '/app#/quiz?id=2', false],
    ['/quiz/', '/quiz/myindex.html', false],
    ['/view.php?id=1', '/view.php?id=1&utm_source=x&fbclid=y#comments', true],
    ['/view.php?id=1&page=2', '/view.php?page=2&id=1&sesskey=abc', true],
    ['/app#/one', '/app?zq=1#/one?qz=y#top', true],
    ['/app', '/app#/', true],
    ['/quiz/', '/quiz/index.html', true],
    ['/quiz/index.htm', '/quiz', true],
    ['/index.php?p=12', '/?zq=1&p=12', true],
    ['/quiz', '/quiz?zq=1', true],
    ['/quiz?zq=1', '/quiz', true],
    ['/quiz?zq=1', '/quiz?zq=2', true],
    ['/quiz?zq=1', '/quiz?qz=a%20b%23c%26d', true],
  ]) {
    it(`at ${first} is ${isSame ? 'the one' : 'not the one'} at ${second}`, () => {
      play('first', first);
      expect(movesAt(second)).to.eql([isSame ? 'first' : null]);
      play('second', second);
      expect(movesAt(first)).to.eql([isSame ? 'second' : 'first']);
    });
  }

  it('is another under another src or seed', () => {
    play('mine', '/', { src: 'a.json' });
    for (const tag of [{}, { src: 'b.json' }, { src: 'a.json', seed: 'x' }])
      expect(movesAt('/', tag)).to.eql([null]);
  });

  it('is found under new parameters after the content has been edited', () => {
    play('old', '/quiz');
    play('new', '/quiz', { content: 'edited' });
    expect(movesAt('/quiz?zq=1', { content: 'edited' })).to.eql(['new']);
  });

  it('outlasts an edit where it was begun under parameters that never come again', () => {
    play('begun', '/quiz?zq=1');
    play('more', '/quiz');
    expect(movesAt('/quiz', { content: 'edited' })).to.eql(['more']);
  });

  it('parts in two when one of two addresses gets other content', () => {
    play('both', '/?lesson=1');
    play('both', '/?lesson=2');
    play('second', '/?lesson=2', { content: 'b' });
    expect(movesAt('/?lesson=1')).to.eql(['both']);
    expect(movesAt('/?lesson=2', { content: 'b' })).to.eql(['second']);
  });

  it('opens at each address that a release kept one for, and stays reset', () => {
    const addresses = ['/quiz/', '/quiz/index.html', '/quiz/?zq=1'];
    for (const address of addresses) keep(`${address} #1-a`, address);
    expect(addresses.flatMap((address) => movesAt(address))).to.eql(addresses);
    reset('/quiz/');
    expect([movesAt('/quiz/'), movesAt('/quiz/?zq=2')]).to.eql([[null], [null]]);
  });

  it('opens from the key of version 0.1, also when levels has been widened', () => {
    keep('/quiz/index.php levels=1-5', 'first five');
    keep('/quiz/index.php levels=6-9', 'the rest');
    keep('/quiz/index.php src=a.json', 'fetched');
    expect(movesAt('/quiz/?id=1', { levels: '1-10' }, { levels: '6-9' }, { src: 'a.json' })).to.eql(
      ['first five', 'the rest', 'fetched'],
    );
  });
});

it('keeps a save for each content that a parameter chooses', () => {
  for (const name of ['p', 'lesson']) {
    play('twelve', `/?${name}=12`);
    expect(movesAt(`/?${name}=13`, { content: 'b' })).to.eql([null]);
    play('thirteen', `/?${name}=13`, { content: 'b' });
    expect(movesAt(`/?${name}=12&zq=1`)).to.eql(['twelve']);
    expect(movesAt(`/?${name}=13&zq=1`, { content: 'b' })).to.eql(['thirteen']);
    expect(movesAt('/', { content: 'c' })).to.eql([null]);
  }
});

describe('tags with no name on one page', () => {
  const page = (contents) => ['/', ...contents.map((content) => ({ content }))];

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
      visit(...page(['a', 'b'])).forEach((slot, index) => slot.write(saveOf('AB'[index])));
      expect(movesAt(...page(contents))).to.eql(expected);
    });
  }

  it('do not take the save of an edited neighbour', () => {
    visit(...page(['a', 'b']))[1].write(saveOf('B'));
    expect(movesAt(...page(['a', 'b2']))).to.eql([null, 'B']);
  });
});

describe("a project's save", () => {
  const [one, two] = [{ project: 'one' }, { project: 'two' }];

  it('follows it to any address and content, but not to another seed, project or name', () => {
    play('mine', '/quiz.html', one);
    expect(movesAt('/quiz%20(1).html', { ...one, content: 'b', src: 'b.json' })).to.eql(['mine']);
    for (const tag of [two, {}, { ...one, seed: 'x' }, { ...one, given: 'named' }])
      expect(movesAt('/quiz.html', tag)).to.eql([null]);
  });

  for (const earlier of ['/quiz #1-old', '/quiz']) {
    it(`begins as "${earlier}" left it, which no second project then does`, () => {
      keep(earlier, 'released');
      expect(movesAt('/quiz', one)).to.eql(['released']);
      play('more', '/quiz', one);
      for (const tag of [two, { ...two, content: 'b' }])
        expect(movesAt('/quiz', tag)).to.eql([null]);
      expect([movesAt('/moved', one), movesAt('/quiz')]).to.eql([['more'], ['released']]);
    });

    it(`stays reset beside "${earlier}"`, () => {
      keep(earlier, 'released');
      reset('/quiz', one);
      expect([movesAt('/quiz', one), movesAt('/quiz', two)]).to.eql([[null], [null]]);
    });
  }

  it('is that of its own tag, where a page has two', () => {
    keep('/ #1-a', 'A');
    keep('/ #2-b', 'B');
    const page = ['/', { ...one, content: 'a2' }, { ...two, content: 'b2' }];
    play('A and more', ...page);
    expect(movesAt(...page)).to.eql(['A and more', 'B']);
  });

  it('keeps the parked attempts of the save that it began with', () => {
    keep('/ #1-a', 'A');
    stored[`game-tags:${GAME}:/ #1-a:shelf`] = 'parked';
    play('more', '/', one);
    expect(visit('/moved', one)[0].readParked()).to.equal('parked');
  });
});

describe('frames of the iframe page', () => {
  const frame = (content, more) => [
    `/embed.html?game=${GAME}`,
    { content, frameConfig: content, ...more },
  ];

  it('have a save for each config', () => {
    play('A', ...frame('a'));
    expect(movesAt(...frame('b'))).to.eql([null]);
    play('B', ...frame('b'));
    reset(...frame('a'));
    expect([movesAt(...frame('a')), movesAt(...frame('b'))]).to.eql([[null], ['B']]);
  });

  it('keep theirs when the query sets other attributes', () => {
    const withLevels = (levels) => [
      `/embed.html?game=${GAME}&levels=${levels}`,
      { levels, content: levels.at(-1), frameConfig: 'none' },
    ];
    play('mine', ...withLevels('1-5'));
    expect(movesAt(...withLevels('1-9'))).to.eql(['mine']);
  });

  it('open a released room only with its own content', () => {
    keep('/embed.html #1-a', 'sofa');
    for (const project of [undefined, 'one']) {
      expect(movesAt(...frame('b', { keepsWork: true, project }))).to.eql([null]);
      expect(movesAt(...frame('a', { keepsWork: true, project }))).to.eql(['sofa']);
    }
  });

  it('each find their levels in a released save, whatever the other has done', () => {
    keep('/embed.html #1-a', 'both');
    play('more', ...frame('a', { project: 'one' }));
    reset(...frame('a'));
    expect(movesAt(...frame('b', { project: 'two' }))).to.eql(['both']);
    expect(movesAt(...frame('a', { project: 'duplicate' }))).to.eql([null]);
  });
});

describe("a daily's save", () => {
  const daily = { isDaily: true, seed: 'daily' };
  const ALL = { '2027-03-01': 90, '2027-03-02': 80, '2027-03-03': 70 };

  beforeEach(() => {
    keep('/a seed=daily #1-a', 'old and long', {
      level: '2027-03-02/x',
      best: { '2027-03-01': 90 },
    });
    keep('/b?zq=1 seed=daily #1-a', '', {
      level: '2027-03-04/x',
      best: { '2027-03-01': 50, '2027-03-02': 80 },
    });
    keep('/c src=c.json seed=daily #2-b', 'today', {
      level: '2027-03-04/x',
      best: { '2027-03-03': 70 },
    });
    keep('/a #1-a', 'no daily', { best: { plain: 1 } });
    keep('named', 'named', { best: { '2027-02-28': 1 } });
    stored[`game-tags:${GAME}:/d seed=daily #1-a`] = '{"version":1,"ga';
  });

  for (const tag of [daily, { ...daily, project: 'one' }]) {
    const whose = tag.project ? "a project's" : "the site's";

    it(`as ${whose} joins those of all pages, and keeps the games in hand`, () => {
      const [slot] = visit('/new', tag);
      const { moves, progress } = slot.read();
      expect([moves, progress.best]).to.eql(['today', ALL]);
      slot.write(saveOf('more'));
      const [later] = visit('/other', { ...tag, content: 'c', src: 'd.json' });
      expect(later.read().moves).to.equal('more');
      expect(JSON.parse(later.readParked()).map(({ moves }) => moves)).to.include('old and long');
    });

    it(`as ${whose} stays reset`, () => {
      reset('/a', tag);
      expect(visit('/a', tag)[0].read()).to.eql(blankSave(GAME));
      expect(visit('/a', tag)[0].readParked()).to.equal(undefined);
    });
  }

  it("as a project's begins with the site's, and then goes its own way", () => {
    play('site', '/a', daily);
    expect(movesAt('/a', { ...daily, project: 'one' })).to.eql(['site']);
    play('project', '/a', { ...daily, project: 'one' });
    expect(movesAt('/a', daily)).to.eql(['site']);
  });

  it('is its own where the host names it', () =>
    expect(movesAt('/a', { ...daily, given: 'named' })).to.eql(['named']));
});
