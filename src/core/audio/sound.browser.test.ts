import { expect } from '@open-wc/testing';
import { clickAt } from '../../../test/support/input.js';
import { until } from '../../../test/support/page.js';
import { finish } from '../model/job.js';
import { Sound } from './sound.js';

const hum = (seconds) => () => ({
  peak: 0.1,
  loopSeconds: seconds,
  notes: [{ wave: 'sine', seconds }],
});

describe('a loop', () => {
  it('sounds again after a pause that came as it went round', async () => {
    const started = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      start.apply(this, times);
      started.push(this);
    };
    const sound = new Sound({ click: hum(0.1), music: hum(0.1) }, async (job) => finish(job));
    try {
      await clickAt([5, 5]); // Browsers allow sound only after a gesture.
      sound.setOutput(true, 1);
      const { context } = await until(() => started[0]);
      // The audio clock runs past the loop's end while Howler's timer waits for this task.
      Object.defineProperty(context, 'currentTime', {
        configurable: true,
        value: context.currentTime + 1,
      });
      sound.setOutput(false, 1);
      delete context.currentTime;
      sound.setOutput(true, 1);
      expect(started).to.have.length(2);
      expect(() => sound.setOutput(false, 1)).not.to.throw();
    } finally {
      sound.release();
      AudioBufferSourceNode.prototype.start = start;
    }
  });
});
