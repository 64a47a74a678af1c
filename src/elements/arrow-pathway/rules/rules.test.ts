import { describe, expect, it } from 'vitest';
import { rules } from './index.js';

const LEVEL = { grid: ['..~U.', 'S...E', '##.##'], arrows: 'RRU' };
const BRIDGE = { x: 2, y: 1, arrow: 'R' };
const SPARE = { x: 0, y: 0, arrow: 'U' };

const arrange = (plan) => rules.play(LEVEL, rules.start(LEVEL), { type: 'arrange', plan });
const win = (plan, par) => rules.play(LEVEL, arrange(plan).state, { type: 'run', par });
const restore = (fields, won = null) => rules.restore(LEVEL, { ...fields, progress: { won } });

describe('the rules', () => {
  it('take arrows only from the tray, and one to a cell of air', () => {
    expect(arrange([BRIDGE, SPARE]).state.plan).to.have.length(2);
    const taken = ['2,0', '3,0', '0,1', '4,1', '0,2', '5,1', '1.5,1'];
    for (const [x, y] of taken.map((cell) => cell.split(',').map(Number)))
      expect(arrange([{ x, y, arrow: 'R' }]), `${x},${y}`).to.equal(null);
    expect(arrange([{ ...BRIDGE, arrow: 'L' }])).to.equal(null);
    expect(arrange([SPARE, { ...BRIDGE, arrow: 'U' }])).to.equal(null);
    expect(arrange([BRIDGE, { ...BRIDGE, arrow: 'U' }])).to.equal(null);
  });

  it('charge 10 for each arrow over par and each hint, down to 10', () => {
    const { state, win: figures } = win([BRIDGE, SPARE], 1);
    expect(figures).to.eql({ arrows: 2, par: 1 });
    expect([0, 2, 20].map((hints) => rules.score(LEVEL, state, hints))).to.eql([90, 70, 10]);
    expect(rules.score(LEVEL, win([BRIDGE, SPARE], null).state, 0)).to.equal(100);
  });

  it('name a level by its grid and its set of arrows', () => {
    const name = rules.fingerprint(LEVEL);
    expect(rules.fingerprint({ ...LEVEL, name: 'Other', arrows: 'URR' })).to.equal(name);
    expect(rules.fingerprint({ ...LEVEL, arrows: 'RR' })).not.to.equal(name);
  });

  it('save a plan so that it can be undone, and a win with its par', () => {
    const planning = rules.save(LEVEL, arrange([BRIDGE, SPARE]).state);
    expect(planning).to.eql({ placed: [BRIDGE, SPARE] });
    expect(restore(planning).map(({ plan }) => plan.length)).to.eql([0, 1, 2]);
    const { state } = win([BRIDGE, SPARE], 1);
    expect(rules.save(LEVEL, state)).to.eql({ placed: [BRIDGE, SPARE], par: 1 });
    expect(restore(rules.save(LEVEL, state), { hintsUsed: 0 })).to.eql([state]);
  });

  it('refuse a save that play cannot have made', () => {
    const won = { hintsUsed: 0 };
    expect(() => restore({})).to.throw('no "placed"');
    expect(() => restore({ placed: [{ x: 1, y: 1, arrow: 'toString' }] })).to.throw('damaged');
    expect(() => restore({ placed: [BRIDGE, BRIDGE] })).to.throw('do not fit');
    expect(() => restore({ placed: [SPARE] }, won)).to.throw('do not win');
    expect(() => restore({ placed: [BRIDGE], par: 2 }, won)).to.throw('"par" is damaged');
  });
});
