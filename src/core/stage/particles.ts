interface Particle<Look> {
  age: number;
  readonly seconds: number;
  readonly lookAt: (life: number) => Look;
}

/** Sparks, dust and confetti: things that live for a moment, and whose look follows from their age. */
export class Particles<Look> {
  #alive: Particle<Look>[] = [];

  /** `lookAt` gets a share of its life, from 0 to 1. A negative `age` delays it. */
  add(seconds: number, lookAt: (life: number) => Look, age = 0): void {
    this.#alive.push({ age, seconds, lookAt });
  }

  clear(): void {
    this.#alive = [];
  }

  /** Returns whether any are left. */
  advance(seconds: number): boolean {
    this.#alive = this.#alive.filter((particle) => (particle.age += seconds) < particle.seconds);
    return this.#alive.length > 0;
  }

  get looks(): Look[] {
    return this.#alive
      .filter(({ age }) => age >= 0)
      .map(({ age, seconds, lookAt }) => lookAt(age / seconds));
  }
}
