import type { Tween } from '../../../core/stage/index.js';
import type { Run, Stride } from '../rules/run.js';
import type { BoardView } from './board-view.js';
import type { ArrowContext } from '../spec.js';

const SECONDS = { walk: 0.25, fly: 0.135, fall: 0.19, bump: 0.17 };
const FASTEST_FALL_SECONDS = 0.085;
const FALL_QUICKENING = 0.72;
const FAST_FORWARD = 3;
/** Each arrow of a run sounds a tone higher than the last, up to this many. */
const RISING_WHOOSHES = 6;

interface Beat {
  readonly stride: Stride;
  readonly start: number;
  readonly seconds: number;
}

function beatsOf({ strides }: Run): Beat[] {
  let last: Beat | undefined;
  return strides.map((stride) => {
    const fallen = stride.kind === 'fall' && last?.stride.kind === 'fall' ? last.seconds : 0;
    const seconds = fallen
      ? Math.max(FASTEST_FALL_SECONDS, fallen * FALL_QUICKENING)
      : SECONDS[stride.kind];
    return (last = { stride, seconds, start: last ? last.start + last.seconds : 0 });
  });
}

/** Acts out a run on the game's clock, with its sounds. */
export class Runner {
  /** The run on show, until `stop`. */
  run: Run | undefined;
  #fast = false;
  #beats: Beat[] = [];
  #finished = 0;
  #launches = 0;
  #time = 0;
  #clock: Tween | undefined;

  constructor(
    private readonly context: ArrowContext,
    private readonly view: BoardView,
    private readonly onArrival: () => void,
  ) {}

  get fast(): boolean {
    return this.#fast;
  }

  /** The cube has come to the end of the run. */
  get arrived(): boolean {
    return this.run !== undefined && this.#clock === undefined;
  }

  toggleFast(): void {
    this.#fast = !this.#fast;
    if (this.#clock) this.#wind(0);
  }

  start(run: Run, delay: number): void {
    this.run = run;
    this.#beats = beatsOf(run);
    this.#finished = this.#launches = this.#time = 0;
    this.view.beginRun();
    this.#wind(delay);
  }

  stop(): void {
    this.#clock?.cancel();
    this.run = this.#clock = undefined;
  }

  /** One tween for all that is left, so that slow frames lose no time between strides. */
  #wind(delay: number): void {
    const from = this.#time;
    const left = this.#beats.reduce((sum, { seconds }) => sum + seconds, 0) - from;
    this.#clock?.cancel();
    this.#clock = this.context.stage.tweens.add({
      delay,
      seconds: left / (this.#fast ? FAST_FORWARD : 1),
      update: (progress) => this.#showAt(progress < 1 ? from + left * progress : Infinity),
      done: () => {
        this.#clock = undefined;
        this.onArrival();
      },
    });
  }

  #showAt(time: number): void {
    this.#time = time;
    for (const { stride, start, seconds } of this.#beats.slice(this.#finished)) {
      const progress = Math.min(1, (time - start) / seconds);
      this.view.hero.follow(stride, progress);
      if (progress < 1) return;
      this.#finished++;
      this.#finishStride(stride, this.#beats[this.#finished]?.stride);
    }
  }

  #finishStride(stride: Stride, next: Stride | undefined): void {
    const { sound } = this.context;
    const lands = stride.heading === 'D' && stride.kind !== 'bump' && next && next.heading !== 'D';
    this.view.finishStride(stride, Boolean(lands) && !stride.arrow);
    if (stride.arrow) {
      sound.play('whoosh', { rate: 2 ** (Math.min(this.#launches++, RISING_WHOOSHES) / 6) });
    } else if (stride.to.canExit !== stride.from.canExit) sound.play('key');
    else if (lands || next?.kind === 'bump') sound.play('bump');
    else if (stride.kind === 'walk' && !this.#fast) {
      sound.play('step', { rate: this.#finished % 2 ? 1 : 1.2 });
    }
  }
}
