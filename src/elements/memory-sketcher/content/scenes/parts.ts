/**
 * What scenes are made of, as path data in a box of 100 × 100 that stands on its lower edge. A day's
 * picture must never change, so neither may these. They have no arcs, whose sines differ between engines.
 */
import type { Random } from '../../../../core/model/index.js';

/** How far a cubic curve's handles reach, to make a quarter of a circle. */
const HANDLE = 0.5523;

export function oval(x: number, y: number, across: number, down = across): string {
  const [wide, high] = [across * HANDLE, down * HANDLE];
  const [left, top, right, bottom] = [x - across, y - down, x + across, y + down];
  return (
    `M${left} ${y}C${left} ${y - high} ${x - wide} ${top} ${x} ${top}` +
    `S${right} ${y - high} ${right} ${y}S${x + wide} ${bottom} ${x} ${bottom}` +
    `S${left} ${y + high} ${left} ${y}`
  );
}

export function box(left: number, top: number, width: number, height: number): string {
  return `M${left} ${top}h${width}v${height}h${-width}z`;
}

export type Part = (random: Random) => string;

const sun: Part = () =>
  `${oval(50, 50, 26)}M50 12V-6M50 88v18M12 50H-6M88 50h18M23 23 10 10M77 23l13-13M23 77 10 90M77 77l13 13`;
const moon: Part = (random) => {
  const bite = random.integer(22, 36);
  return `M72 2C-12 4-12 96 72 98 ${bite} 78 ${bite} 22 72 2`;
};
const cloud: Part = () => 'M8 76C-18 74-12 40 14 46 14 8 66 6 70 40 112 26 124 76 92 76z';
const bird: Part = (random) => {
  const lift = random.integer(8, 24);
  return `M-6 44Q28 ${lift} 50 64 72 ${lift} 106 44`;
};
const star: Part = () => 'M50 2 62 37h37L69 59l11 35-30-21-30 21 11-35L1 37h37z';
const planet: Part = () => `${oval(50, 50, 36)}M15 54C-50 92 40 88 88 52 130 22 104 20 80 30`;
const bubbles: Part = () => oval(30, 80, 15) + oval(62, 30, 24);
const littleFish: Part = () => 'M-4 50C20 14 60 18 104 72V28C60 82 20 86-4 50';
const jellyfish: Part = () => 'M8 50C8-12 92-12 92 50zM26 50q-14 26 0 52M50 50v56M74 50q14 26 0 52';

const pine: Part = (random) => {
  const waist = random.integer(38, 48);
  return `M50 100V80M22 80 40 ${waist}H30L50 0 70 ${waist}H60L78 80z`;
};
const tree: Part = (random) => {
  const crown = random.integer(28, 34);
  return `M50 100V${2 * crown}${oval(50, crown, 27, crown)}`;
};
const tulip: Part = () => 'M50 100V52M30 16C26 64 74 64 70 16L60 28 50 14 40 28zM50 90Q54 70 74 68';
const pyramid: Part = (random) => `M14 100 50 ${random.integer(42, 52)} 86 100z`;
const dinghy: Part = () => 'M18 82H82L70 100H30zM46 82V24L78 70H46';
const seaweed: Part = () => 'M40 100C10 70 64 50 34 8M60 100C44 80 84 64 70 36';
const flag: Part = () => 'M30 100V24L80 42 30 60';

export interface Scenery {
  /** What hangs above. */
  readonly skies: readonly [Part, Part, Part];
  /** What may share the sky with it. */
  readonly passers: readonly Part[];
  /** What stands beside the subject. */
  readonly companions: readonly Part[];
  /** The height of the ground's ripples, or 0 where it is flat. */
  readonly ripple: number;
}

export const SCENERY = {
  land: {
    skies: [sun, moon, cloud],
    passers: [cloud, bird],
    companions: [pine, tree],
    ripple: 0,
  },
  garden: { skies: [sun, moon, cloud], passers: [cloud, bird], companions: [tulip], ripple: 0 },
  winter: { skies: [moon, cloud, star], passers: [cloud, star], companions: [pine], ripple: 0 },
  desert: { skies: [sun, moon, bird], passers: [cloud, bird], companions: [pyramid], ripple: 0 },
  sea: { skies: [sun, bird, cloud], passers: [cloud, bird], companions: [dinghy], ripple: 5 },
  seabed: {
    skies: [bubbles, littleFish, jellyfish],
    passers: [bubbles, littleFish],
    companions: [seaweed],
    ripple: 3,
  },
  space: { skies: [star, planet, moon], passers: [star, planet], companions: [flag], ripple: 0 },
} satisfies Record<string, Scenery>;
