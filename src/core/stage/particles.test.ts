import { describe, expect, it, vi } from 'vitest';
import { Particles } from './particles.js';

const lifeOf = (life) => life;
const particlesOn = (reducedMotion) => new Particles({ reducedMotion, invalidate() {} });

describe('particles', () => {
  it('ask for a frame, wait out a delay, age and then go', () => {
    const invalidate = vi.fn();
    const particles = new Particles({ reducedMotion: false, invalidate });
    particles.add(2, lifeOf, { age: -1 });
    expect(invalidate).toHaveBeenCalled();
    const frames = [0.5, 1.5, 1].map((seconds) => [particles.advance(seconds), particles.looks]);
    expect(frames).to.eql([
      [true, []],
      [true, [0.5]],
      [false, []],
    ]);
  });

  it('keep the last look of one that stays, without asking for more frames', () => {
    const particles = particlesOn(false);
    particles.add(1, lifeOf, { stays: true });
    expect([particles.advance(5), particles.looks]).to.eql([false, [1]]);
    particles.clear();
    expect(particles.looks).to.eql([]);
  });

  it('go straight to their end under reduced motion', () => {
    const particles = particlesOn(true);
    particles.add(1, () => 'spark');
    particles.add(1, lifeOf, { age: -1, stays: true });
    expect([particles.looks, particles.advance(0)]).to.eql([[1], false]);
  });
});
