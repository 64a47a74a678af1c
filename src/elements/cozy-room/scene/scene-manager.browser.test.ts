import { expect } from '@open-wc/testing';
import { Stage } from '../../../core/stage/stage.js';
import { readWhole } from '../content/read-whole.js';
import { SceneManager } from './scene-manager.js';

const SIDE = 160;

describe('the scene', () => {
  let stage;
  beforeEach(() => (stage = new Stage(document.createElement('div'), expect.fail)));

  function sceneOf(items) {
    const scene = new SceneManager(stage);
    const [{ start }] = readWhole(JSON.stringify({ size: 4, room: { items } })).levels;
    scene.show(start, undefined, false);
    scene.resize({ width: SIDE, height: SIDE, field: { x: 0, y: 0, width: SIDE, height: SIDE } });
    return scene;
  }

  function frameOf(scene, seconds, liveliness) {
    const wantsMore = scene.update({ seconds, liveliness });
    return { wantsMore, picture: stage.paint(scene, SIDE, SIDE).toDataURL() };
  }

  for (const pose of ['sit', 'sleep']) {
    it(`stirs a pet in the pose "${pose}" while the frame is lively, and then rests`, () => {
      const scene = sceneOf([{ kind: 'ginger-cat', pose, turn: 90 }]);
      const still = frameOf(scene, 0, 0);
      const lively = frameOf(scene, 0.4, 1);
      expect(lively.wantsMore).to.equal(true);
      expect(lively.picture).not.to.equal(still.picture);
      expect(frameOf(scene, 0.4, 0)).to.eql({ wantsMore: false, picture: still.picture });
    });
  }

  it('asks for no idle frames without a pet', () => {
    const scene = sceneOf([{ kind: 'bed' }]);
    const { picture } = frameOf(scene, 0, 0);
    expect(frameOf(scene, 0.4, 1)).to.eql({ wantsMore: false, picture });
  });
});
