import { Box3 } from 'three';
import { describe, expect, it } from 'vitest';
import { geometryOf } from './kit.js';

describe('a kit', () => {
  it('places and turns the parts of a group with it, and no others', () => {
    const model = geometryOf((kit) => {
      kit.group([10, 0, 0], [0, 0, Math.PI / 2], () => kit.box([4, 2, 2], [2, 0, 0], 0xff0000));
      kit.box([2, 2, 2], [0, 0, 0], 0x0000ff);
    });
    const { min, max } = new Box3().setFromBufferAttribute(model.getAttribute('position'));
    expect([...min, ...max]).to.eql([-1, -1, -1, 11, 4, 1]);
    const colours = [...model.getAttribute('color').array];
    expect([colours.slice(0, 3), colours.slice(-3)]).to.eql([
      [1, 0, 0],
      [0, 0, 1],
    ]);
  });
});
