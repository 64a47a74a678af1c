import { expect } from '@open-wc/testing';
import { finish } from '../model/index.js';
import { Painting, wash } from './painting.js';

function pixelsOf(painting) {
  finish(painting.catchUp());
  return [...painting.image.getContext('2d').getImageData(0, 0, 4, 1).data];
}

function veil(pen) {
  pen.translate(1, 0);
  wash(pen, pen.createLinearGradient(0, 0, 4, 0), { 0: '#f008', 1: '#00f8' });
}

describe('a painting', () => {
  it('paints the same picture again, and has it uploaded', () => {
    const painting = new Painting(4, 1, veil);
    const [first, { version }] = [pixelsOf(painting), painting];
    expect(first.some(Boolean)).to.equal(true);
    painting.repaint();
    expect(pixelsOf(painting)).to.eql(first);
    expect(painting.version).to.be.above(version);
  });

  it('starts afresh when it is painted anew half way', () => {
    const painting = new Painting(4, 1, function* (pen) {
      pen.translate(2, 0);
      yield;
      pen.fillRect(0, 0, 1, 1);
    });
    painting.catchUp().next();
    painting.repaint((pen) => pen.fillRect(0, 0, 1, 1));
    expect(pixelsOf(painting)).to.eql([0, 0, 0, 255, ...Array(12).fill(0)]);
  });

  it('keeps its latest painter for a canvas that has been wiped', () => {
    const painting = new Painting(4, 1, veil);
    painting.repaint((pen) => pen.fillRect(0, 0, 1, 1));
    pixelsOf(painting);
    painting.image.width = 4;
    painting.repaint();
    expect(pixelsOf(painting)).to.eql([0, 0, 0, 255, ...Array(12).fill(0)]);
  });
});
