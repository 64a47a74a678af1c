/**
 * A day's picture: a subject, what hangs in its sky, and later in the week a companion and the
 * ground. It must never change, and test/released/ pins a sample.
 */
import { dayNumberOf, Random, range, weekdayOf, type Job } from '../../../../core/model/index.js';
import { readPath } from '../../rules/path.js';
import { fitToPaper, toPicture, type Picture } from '../../rules/picture.js';
import { boundsOf, rounded, type Dot, type Drawing } from '../../rules/strokes.js';
import { SUBJECTS } from './subjects.js';

/** From Monday to Sunday. `layers` counts the subject's outline and its rounds of detail. */
const WEEK = [
  { layers: 1, skies: 1, hasCompanion: false, hasGround: false },
  { layers: 2, skies: 1, hasCompanion: false, hasGround: false },
  { layers: 2, skies: 1, hasCompanion: false, hasGround: true },
  { layers: 2, skies: 1, hasCompanion: true, hasGround: false },
  { layers: 2, skies: 1, hasCompanion: true, hasGround: true },
  { layers: 3, skies: 1, hasCompanion: true, hasGround: true },
  { layers: 3, skies: 2, hasCompanion: true, hasGround: true },
] as const;

const GROUND = 100;
const RIPPLES = 6;

export function* composeScene(date: string): Job<Picture> {
  const day = dayNumberOf(date);
  const [subject, plan] = [SUBJECTS.at(day % SUBJECTS.length), WEEK[weekdayOf(date)]];
  if (!subject || !plan) throw new RangeError(`${date} is not a day.`);
  const random = new Random(`memory-sketcher ${date}`);
  // A subject comes every 17 days, and its 12 looks take turns. One meets a weekday again after years.
  const visit = Math.abs(Math.floor(day / SUBJECTS.length) + 5 * (day % SUBJECTS.length));
  const [isMirrored, isOther] = [visit % 2 === 1, visit % 4 >= 2];

  const { skies, passers, companions, ripple } = subject.scenery;
  const drawn = subject.draw(random, isOther).slice(0, plan.layers).join('');
  const parts = [placed(drawn, 0, 0, 1)];
  const { y, height } = boundsOf(parts.flat(2));
  const top = Math.min(y - height / 2, 12);
  const sky = skies[(visit % 3) as 0 | 1 | 2];
  const beside: Dot = [isOther ? 88 : 108, top - random.integer(18, 24) - (isOther ? 12 : 0)];
  const above: Dot = [-22, top - random.integer(42, 46)];
  const [skySpot, passerSpot] = isOther && plan.skies === 1 ? [above, beside] : [beside, above];
  parts.push(placed(sky(random), skySpot[0], skySpot[1], 0.34));
  if (plan.skies > 1) {
    const passer = random.pick(passers.filter((part) => part !== sky));
    parts.push(placed(passer(random), passerSpot[0], passerSpot[1], 0.3));
  }
  const isOnTheLeft = plan.hasCompanion && isOther;
  if (plan.hasCompanion) {
    const scale = random.integer(58, 68) / 100;
    const left = (isOnTheLeft ? -30 : 128) - 50 * scale;
    parts.push(placed(random.pick(companions)(random), left, GROUND - 100 * scale, scale));
  }
  if (plan.hasGround) {
    const ground = groundPath(plan.hasCompanion ? 168 : 144, ripple);
    parts.push(placed(ground, isOnTheLeft ? -56 : -12, 0, 1));
  }

  yield;
  const strokes = parts
    .flat()
    .map((stroke) => stroke.map(([x, y]) => [isMirrored ? -x : x, y] as const));
  const fitted = fitToPaper(strokes).map(rounded);
  return { ...toPicture(JSON.stringify(fitted), fitted, [date]), name: subject.name, date };
}

function placed(path: string, left: number, top: number, scale: number): Drawing {
  return readPath(path, []).map((stroke) =>
    stroke.map(([x, y]) => [left + x * scale, top + y * scale]),
  );
}

function groundPath(width: number, ripple: number): string {
  if (ripple === 0) return `M0 ${GROUND}h${width}`;
  const step = width / RIPPLES;
  const ripples = range(RIPPLES).map(
    (index) => `q${step / 2} ${(index % 2 ? 2 : -2) * ripple} ${step} 0`,
  );
  return `M0 ${GROUND + ripple + 3}${ripples.join('')}`;
}
