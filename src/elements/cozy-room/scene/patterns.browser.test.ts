import { expect } from '@open-wc/testing';
import { finishesFor, SIDES } from '../content/finishes.js';
import { paintFinish } from './patterns.js';

describe('the catalogue', () => {
  it('has at least eight different patterns for the walls and for the floor', () => {
    for (const side of SIDES) {
      const pictures = finishesFor(side).map(({ pattern }) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
        paintFinish(canvas, { pattern, color: 'blue' });
        return canvas.toDataURL();
      });
      expect(new Set(pictures).size).to.equal(pictures.length).and.at.least(8);
    }
  });
});
