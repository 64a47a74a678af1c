import { expect } from '@open-wc/testing';
import { Matrix4 } from 'three';
import { finish } from '../../../core/model/job.js';
import { UNMEASURED } from '../../../core/stage/measure.js';
import { Tweens } from '../../../core/stage/tweens.js';
import { runOf } from '../rules/run.js';
import { BoardView } from './board-view.js';
import { themeOf } from './palette.js';
import { orderOf } from './stamps.js';

const GRID = ['S.E', '#.#'];
const PLAN = [{ x: 1, y: 0, arrow: 'R' }];

/** The arrow's size in each frame after the cube has entered it, until nothing moves. */
function sizesOfArrow({ reducedMotion }) {
  const stage = {
    reducedMotion,
    viewport: UNMEASURED,
    tweens: new Tweens(() => {}),
    invalidate() {},
  };
  const view = finish(BoardView.build(stage));
  view.open(GRID, PLAN, themeOf({}, 0), false);
  view.finishStride(runOf(GRID, PLAN).strides[0], false);
  const arrows = view.scene.getObjectByProperty('renderOrder', orderOf('arrows'));
  const sizes = [];
  do {
    stage.tweens.advance(0.02);
    view.update({ seconds: 0.02, liveliness: 0 });
    sizes.push(arrows.getMatrixAt(0, new Matrix4()).getMaxScaleOnAxis());
  } while (stage.tweens.busy);
  return sizes;
}

describe('an arrow that the cube enters', () => {
  it('swells to 1.2 times its size and back', () => {
    const sizes = sizesOfArrow({ reducedMotion: false });
    expect(Math.max(...sizes)).to.be.closeTo(1.2, 1e-6);
    expect(sizes.at(-1)).to.be.closeTo(1, 1e-6);
  });

  it('keeps still under reduced motion', () => {
    expect(sizesOfArrow({ reducedMotion: true })).to.eql([1]);
  });
});
