import type { Act } from '../../../core/runtime/index.js';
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

/** How a run looks and sounds. One clock for all of it, so that slow frames lose no time between strides. */
export function runAlong(
  { sound }: ArrowContext<'sound'>,
  view: BoardView,
  run: Run,
  isFast: () => boolean,
): Act<never> {
  const beats = beatsOf(run);
  const total = beats.reduce((sum, { seconds }) => sum + seconds, 0);
  let [finished, launches] = [0, 0];

  const finishStride = (stride: Stride, next: Stride | undefined): void => {
    const lands = stride.heading === 'D' && stride.kind !== 'bump' && next && next.heading !== 'D';
    view.finishStride(stride, Boolean(lands) && !stride.arrow);
    if (stride.arrow) {
      sound.play('whoosh', { rate: 2 ** (Math.min(launches++, RISING_WHOOSHES) / 6) });
    } else if (stride.to.canExit !== stride.from.canExit) sound.play('key');
    else if (lands || next?.kind === 'bump') sound.play('bump');
    else if (stride.kind === 'walk' && !isFast())
      sound.play('step', { rate: finished % 2 ? 1 : 1.2 });
  };

  view.beginRun();
  return {
    seconds: total,
    speed: () => (isFast() ? FAST_FORWARD : 1),
    show(share) {
      const time = share < 1 ? total * share : Infinity;
      for (const { stride, start, seconds } of beats.slice(finished)) {
        const progress = Math.min(1, (time - start) / seconds);
        view.hero.follow(stride, progress);
        if (progress < 1) return;
        finishStride(stride, beats[++finished]?.stride);
      }
    },
  };
}
