/** The flat figures that prisms are made of. Each fills a unit square about the origin. */
import { range } from '../../../core/model/index.js';

export type Figure = readonly (readonly [number, number])[];

function around(count: number, radius: (index: number) => number): Figure {
  return range(count).map((index) => {
    const angle = (index / count) * 2 * Math.PI;
    return [Math.sin(angle) * radius(index), Math.cos(angle) * radius(index)];
  });
}

/** From the right half, top to bottom, in hundredths. */
function symmetric(half: string): Figure {
  const right = half.split(' ').map((pair): [number, number] => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return [x / 100, y / 100];
  });
  const left = right.filter(([x]) => x > 0).map(([x, y]): [number, number] => [-x, y]);
  return [...right, ...left.reverse()];
}

export const circle = (sides: number): Figure => around(sides, () => 0.5);

export const FIGURES: Readonly<Record<string, Figure>> = {
  box: symmetric('50,50 50,-50'),
  peak: symmetric('0,50 50,-50'),
  arch: symmetric('0,50 15,49 28,45 40,38 47,30 50,20 50,-50'),
  heart: symmetric('0,28 7,41 16,48 27,50 38,46 46,38 50,26 48,10 39,-9 22,-30 0,-50'),
  leaf: symmetric('0,50 26,28 44,4 50,-16 40,-36 20,-47 0,-50'),
  /** A monstera's leaf, with its slits. */
  frond: symmetric('0,50 20,40 33,27 14,10 42,18 50,0 49,-8 17,-6 47,-24 36,-43 17,-50 0,-36'),
  star: around(10, (index) => (index % 2 ? 0.25 : 0.52)),
  petals: around(30, (index) => (index % 3 ? 0.5 : 0.34)),
};
