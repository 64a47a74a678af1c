import { vibrate } from '../../../core/input/index.js';
import { clamp, lerp, type Direction } from '../../../core/model/index.js';
import type { Act } from '../../../core/runtime/index.js';
import type { Slide } from '../rules/slide.js';
import type { RoadContext } from '../spec.js';
import type { Acting } from './acting.js';

/** The ball gathers speed: distance grows with time to this power. */
const ACCELERATION = 1.35;
const LONGEST_SLIDE_SECONDS = 4;
/** In cells a second, for the loudest and highest whoosh. */
const TOP_SPEED = 30;

/** How a slide looks and sounds. */
export function roll(
  { sound }: RoadContext<'sound'>,
  acting: Acting,
  slide: Slide,
): Act<Direction> {
  const cells = slide.visits.length;
  const seconds = Math.min(0.09 + 0.062 * cells ** 0.85, LONGEST_SLIDE_SECONDS);
  let reached = 0;
  return {
    seconds,
    show(time) {
      const distance = cells * time ** ACCELERATION;
      const cellsASecond = (cells / seconds) * ACCELERATION * time ** (ACCELERATION - 1);
      const speed = clamp(cellsASecond / TOP_SPEED, 0, 1);
      for (const visit of slide.visits.slice(reached, Math.floor(distance))) {
        if (!visit.action) continue;
        acting.trigger(visit);
        sound.play(visit.action === 'bounce' ? 'spring' : visit.action);
      }
      reached = Math.floor(distance);
      acting.roll(slide, distance, speed);
      sound.loop('whoosh', { volume: lerp(0.15, 1, speed), rate: lerp(0.7, 1.7, speed) });
    },
    ended(how) {
      sound.stop('whoosh');
      if (how === 'dropped' || slide.outcome !== 'stopped') return;
      sound.play('clack', { volume: clamp(0.6 + cells / 15, 0, 1) });
      vibrate(10);
    },
  };
}
