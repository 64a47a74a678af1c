import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readPath } from './path.js';
import { lengthOf, resample } from './strokes.js';

describe('path data', () => {
  it("follows the browser's own geometry for any commands", () => {
    const ARGUMENTS = { L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2 };
    const numbers = (count) =>
      fc.array(fc.integer({ min: -60, max: 60 }), { minLength: count, maxLength: count });
    const arcs = fc.tuple(
      fc.integer({ min: 10, max: 50 }),
      fc.integer({ min: 10, max: 50 }),
      fc.nat(180),
      fc.nat(1),
      fc.nat(1),
      numbers(2),
    );
    const commands = fc.oneof(
      ...Object.entries(ARGUMENTS).map(([letter, count]) =>
        numbers(count).map((values) => letter + values.join(' ')),
      ),
      arcs.map((values) => `A${values.flat().join(' ')}`),
    );
    const agrees = (steps) => {
      const data = `M3 4L9 9${steps.map(([step, isRelative]) => (isRelative ? step.toLowerCase() : step)).join('')}`;
      const native = document.createElementNS('http://www.w3.org/2000/svg', 'path');
      native.setAttribute('d', data);
      const length = native.getTotalLength();
      const [stroke] = readPath(data, []);
      expect(lengthOf(stroke)).to.be.closeTo(length, 1 + length * 0.02);
      resample(stroke, 8).forEach(([x, y], index) => {
        const point = native.getPointAtLength((length * index) / 8);
        expect(Math.hypot(point.x - x, point.y - y)).to.be.below(1 + length * 0.02);
      });
    };
    fc.assert(fc.property(fc.array(fc.tuple(commands, fc.boolean()), { maxLength: 5 }), agrees), {
      numRuns: 300,
    });
  });
});
