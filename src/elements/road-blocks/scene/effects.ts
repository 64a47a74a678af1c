import { lerp, type Cell } from '../../../core/model/index.js';
import { easeOut, Particles } from '../../../core/stage/index.js';
import type { Glow } from './glow-layer.js';
import { COLOURS } from './palette.js';

export interface Burst {
  at: Cell;
  colours: readonly number[];
  count: number;
  /** In cells. */
  reach: number;
  seconds?: number;
  /** The way that it sprays. Default: all round. */
  angle?: number;
}

const TRAIL_SECONDS = 0.42;

/** Light that comes and goes: the ball's trail, sparks and ripples. */
export class Effects extends Particles<Glow> {
  /** A straight piece of trail, whose ends the ball passed so many seconds ago. */
  trail(from: Cell, to: Cell, tailAge: number, headAge: number): void {
    const at = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const lag = (tailAge - headAge) / TRAIL_SECONDS;
    const lookAt = (life: number): Glow => {
      const detail = Math.max(0, 1 - life - lag) / (1 - life);
      return {
        shape: 'streak',
        at,
        height: 0.26,
        size: 0.62,
        length,
        angle,
        colour: COLOURS.ball,
        strength: 1 - life,
        detail,
      };
    };
    this.add(TRAIL_SECONDS, lookAt, { age: headAge });
  }

  ripple(at: Cell, colour: number, size: number, seconds = 0.45, delay = 0): void {
    const lookAt = (life: number): Glow => ({
      shape: 'ring',
      at,
      size: lerp(0.7, size, easeOut(life)),
      colour,
      strength: (1 - life) ** 2,
      detail: 0.025,
    });
    this.add(seconds, lookAt, { age: -delay });
  }

  flash(at: Cell, colour: number, size: number, seconds = 0.4): void {
    this.add(seconds, (life) => ({
      shape: 'pool',
      at,
      height: 0.6,
      size,
      colour,
      strength: 0.8 * (1 - life) ** 2,
      detail: 0.5,
    }));
  }

  throw({ at, colours, count, reach, seconds = 0.4, angle }: Burst): void {
    for (let index = 0; index < count; index++) {
      const way =
        angle === undefined ? Math.random() * Math.PI * 2 : angle + (Math.random() - 0.5) * 2.9;
      const distance = reach * lerp(0.35, 1, Math.random());
      const arc = reach * Math.random() * 0.7;
      const colour = colours[index % colours.length] ?? COLOURS.ball;
      this.add(seconds * lerp(0.6, 1, Math.random()), (life) => {
        const flown = distance * easeOut(life);
        const spot = { x: at.x + Math.cos(way) * flown, y: at.y + Math.sin(way) * flown };
        const height = 0.35 + arc * Math.sin(life * 2.4);
        const size = 0.3 * (1 - life * 0.5);
        return {
          shape: 'pool',
          at: spot,
          height,
          size,
          length: size * lerp(2.6, 1, easeOut(life)),
          angle: way,
          colour,
          strength: 1.6 * (1 - life),
          detail: 1,
        };
      });
    }
  }
}
