import type { Stage } from './stage.js';

interface Particle<Look> {
  age: number;
  readonly seconds: number;
  readonly stays: boolean;
  readonly lookAt: (life: number) => Look;
}

/**
 * Sparks, dust and confetti: things that live for a moment, and whose look follows from their age.
 * In its `update`, a view calls `advance` and then draws the `looks` in whatever way suits it.
 */
export class Particles<Look> {
  #alive: Particle<Look>[] = [];

  constructor(private readonly stage: Pick<Stage, 'reducedMotion' | 'invalidate'>) {}

  /**
   * `lookAt` gets a share of its life, from 0 to 1. A negative `age` delays it, and one that `stays`
   * keeps its last look until it is cleared. Under reduced motion each goes straight to its end.
   */
  add(seconds: number, lookAt: (life: number) => Look, { age = 0, stays = false } = {}): void {
    const { reducedMotion } = this.stage;
    if (reducedMotion && !stays) return;
    this.#alive.push({ age: reducedMotion ? seconds : age, seconds, stays, lookAt });
    this.stage.invalidate();
  }

  clear(): void {
    this.#alive = [];
  }

  /** Returns whether any are still moving. */
  advance(seconds: number): boolean {
    for (const particle of this.#alive) particle.age += seconds;
    this.#alive = this.#alive.filter(({ age, seconds, stays }) => stays || age < seconds);
    return this.#alive.some(({ age, seconds }) => age < seconds);
  }

  get looks(): Look[] {
    return this.#alive
      .filter(({ age }) => age >= 0)
      .map(({ age, seconds, lookAt }) => lookAt(Math.min(1, age / seconds)));
  }
}
