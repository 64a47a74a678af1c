/** Measures what nobody listens to in a test: clipping, clicks, and music under the effects. */
import { describe, expect, it } from 'vitest';
import { synthesise } from '../src/core/audio/synth.js';
import { finish } from '../src/core/model/job.js';

const BANKS = import.meta.glob('../src/elements/*/sounds.ts', { eager: true, import: 'sounds' });

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const loudnessOf = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

for (const [path, bank] of Object.entries(BANKS)) {
  describe(`the sounds of ${path.split('/').at(-2)}`, () => {
    for (const [name, compose] of Object.entries(bank)) {
      it(`${name} is audible, leaves headroom and has no click at its ends`, () => {
        const track = compose();
        const samples = finish(synthesise(track));
        expect(samples.every(Number.isFinite)).to.equal(true);
        expect(peakOf(samples)).to.be.within(0.02, 0.65);
        expect(loudnessOf(samples)).to.be.above(0.002);
        if (track.loopSeconds === undefined)
          return expect(Math.abs(samples.at(-1))).to.be.below(0.005);
        const near = [...samples.slice(-400), ...samples.slice(0, 400)];
        const steps = near.slice(1).map((sample, index) => Math.abs(sample - near[index]));
        const [seam] = steps.splice(399, 1);
        expect(seam).to.be.at.most(Math.max(...steps));
      });
    }

    it('keeps the music under most effects', () => {
      const { music, ...effects } = bank;
      const peaks = Object.values(effects)
        .map((compose) => compose().peak)
        .sort();
      expect(music().peak).to.be.below(peaks[Math.floor(peaks.length / 2)]);
      expect(music().loopSeconds).to.be.at.least(12);
    });
  });
}
