import { vibrate } from '../../../core/input/index.js';
import { clamp, lerp, type Direction } from '../../../core/model/index.js';
import type { Tween } from '../../../core/stage/index.js';
import type { Acting } from './acting.js';
import type { Slide, Visit } from '../rules/slide.js';
import type { RoadContext } from '../spec.js';

/** The ball gathers speed: distance grows with time to this power. */
const ACCELERATION = 1.35;
const LONGEST_SLIDE_SECONDS = 4;
/** In cells a second, for the loudest and highest whoosh. */
const TOP_SPEED = 30;

function secondsFor(cells: number): number {
  return Math.min(0.09 + 0.062 * cells ** 0.85, LONGEST_SLIDE_SECONDS);
}

/** Acts out each move, and plays it into the session when the ball has arrived. */
export class Mover {
  #rolling: Tween | undefined;
  #queued: Direction | undefined;

  constructor(
    private readonly context: RoadContext,
    private readonly acting: Acting,
    private readonly onRoll: () => void,
  ) {}

  push(direction: Direction): void {
    const { session, sound, messages, t } = this.context;
    if (session.won) return;
    if (this.#rolling) {
      this.#queued ??= direction;
      return;
    }
    const step = session.preview(direction);
    if (step) return this.#roll(step.effects);
    this.acting.bump(direction);
    sound.play('bump');
    messages.announce(t('blocked'));
  }

  /** Brings the ball to the end of its slide at once. */
  finish(): void {
    this.#queued = undefined;
    this.#rolling?.finish();
  }

  /** Forgets the slide, because the level is being replaced. */
  cancel(): void {
    this.#rolling?.cancel();
    this.#rolling = this.#queued = undefined;
    this.context.sound.stop('whoosh');
  }

  #roll(slide: Slide): void {
    const { stage, sound } = this.context;
    const cells = slide.visits.length;
    const seconds = secondsFor(cells);
    let reached = 0;
    this.onRoll();
    this.#rolling = stage.tweens.add({
      seconds,
      update: (time) => {
        const distance = cells * time ** ACCELERATION;
        const speed = clamp(
          ((cells / seconds) * ACCELERATION * time ** (ACCELERATION - 1)) / TOP_SPEED,
          0,
          1,
        );
        for (const visit of slide.visits.slice(reached, Math.floor(distance))) this.#pass(visit);
        reached = Math.floor(distance);
        this.acting.roll(slide, distance, speed);
        sound.loop('whoosh', { volume: lerp(0.15, 1, speed), rate: lerp(0.7, 1.7, speed) });
      },
      done: () => this.#arrive(slide),
    });
  }

  #pass(visit: Visit): void {
    if (!visit.action) return;
    this.acting.trigger(visit);
    this.context.sound.play(visit.action === 'bounce' ? 'spring' : visit.action);
  }

  #arrive(slide: Slide): void {
    const { session, sound } = this.context;
    // After a surprise, the next move is not one that the player still means.
    const next = slide.outcome === 'stopped' ? this.#queued : undefined;
    this.cancel();
    if (slide.outcome === 'stopped') {
      sound.play('clack', { volume: clamp(0.6 + slide.visits.length / 15, 0, 1) });
      vibrate(10);
    }
    const step = session.play(slide.direction);
    // A listener may have paused the game or opened another level.
    if (next && this.context.active && session.state === step?.state) this.push(next);
  }
}
