import { expect } from '@open-wc/testing';
import { Painting, wash } from './painting.js';

const pixelsOf = ({ image }) => [...image.getContext('2d').getImageData(0, 0, 4, 1).data];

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

  it('keeps its latest painter for a canvas that has been wiped', () => {
    const painting = new Painting(4, 1, veil);
    painting.repaint((pen) => pen.fillRect(0, 0, 1, 1));
    painting.image.width = 4;
    painting.repaint();
    expect(pixelsOf(painting)).to.eql([0, 0, 0, 255, ...Array(12).fill(0)]);
  });
});
