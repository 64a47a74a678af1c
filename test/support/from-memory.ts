import { Random } from '../../src/core/model/random.js';
import { boundsOf, lengthOf, resample } from '../../src/elements/memory-sketcher/rules/strokes.js';

/**
 * A picture as a good memory and an ordinary hand would draw it, in shares of the paper: the whole
 * up to 0.04 off and 8% out of size, each stroke up to 0.025 more and 10% more in each dimension,
 * with a wobble of up to 0.012 and a tremor on top.
 */
export function fromMemory(strokes, seed) {
  const random = new Random(seed);
  const within = (limit) => random.between(-limit, limit);
  const [shiftX, shiftY, scale] = [within(0.04), within(0.04), 1 + within(0.08)];
  return strokes.map((stroke) => {
    const centre = boundsOf(stroke);
    const axes = [
      [centre.x, shiftX],
      [centre.y, shiftY],
    ].map(([middle, shift]) => {
      const [offset, stretch, phase, rate] = [
        within(0.025),
        1 + within(0.1),
        within(Math.PI),
        random.between(0.12, 0.3),
      ];
      return (value, step) => {
        const remembered = middle + offset + (value - middle) * stretch;
        const hand =
          0.009 * Math.sin(phase + step * rate) +
          0.003 * Math.sin(step * rate * 2.7) +
          within(0.0015);
        return 0.5 + shift + (remembered - 0.5) * scale + hand;
      };
    });
    const dots = resample(stroke, Math.ceil(lengthOf(stroke) / 0.01));
    return dots.map((dot, step) => axes.map((place, axis) => place(dot[axis], step)));
  });
}
