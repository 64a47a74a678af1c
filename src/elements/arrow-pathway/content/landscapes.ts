/**
 * The parts that generated levels are built of. A day's level must never change, so neither may
 * these, nor their order.
 */
import type { Text } from '../../../core/model/index.js';
import { CHAPTERS } from './levels.js';

export interface Landscape {
  readonly name: Text;
  /** Chooses its look. */
  readonly chapter: Text;
  /** A building is symmetrical. In nature each side of a band is chosen by itself. */
  readonly isBuilt: boolean;
  /** From the top. Each lists its choices, and a choice is rows from the left edge to the middle. */
  readonly bands: readonly string[];
}

export const LANDSCAPES: readonly Landscape[] = [
  {
    name: { en: 'Floating Meadows' },
    chapter: CHAPTERS.flight,
    isBuilt: false,
    bands: [
      '.....|.###.|..#.. .....|##...|#.... .....|###..|.#... .....|.....|.##..',
      '.....|...##|....# .....|..###|...## .....|#..##|....# .....|.#..#|....#',
      '.....|##...|###.# .....|.##..|####. .....|#....|##.## .....|..#..|.####',
    ],
  },
  {
    name: { en: 'The Town House' },
    chapter: CHAPTERS.walls,
    isBuilt: true,
    bands: [
      '....#|...##|.###. .....|..###|.##.. .#...|.#.##|.###. .....|...##|.##.#',
      '.....|.##.# .#...|.###. .....|##.## ....#|.#.##',
      '.....|.#.## .#...|##.## ...#.|.###. .....|.###.',
      '.....|##### .#...|##### ....#|###.# .....|####.',
    ],
  },
  {
    name: { en: 'The Pagoda' },
    chapter: CHAPTERS.spikes,
    isBuilt: true,
    bands: [
      '.....|....#|...## ....#|...##|..### .....|...#.|...##',
      '.....|..### ....#|..### .....|..##. .....|.##.#',
      '...#.|.###. ....#|.#### .....|.##.# ...#.|##.##',
      '.....|##### ..#..|##### ....#|#.### .....|##.##',
    ],
  },
  {
    name: { en: 'The Foundry' },
    chapter: CHAPTERS.fixedArrows,
    isBuilt: true,
    bands: [
      '.#...|.#...|###.# ...#.|...#.|.###. #....|#....|##.## .....|.#..#|.#.##',
      '#....|#.##.|#..#. #....|#.###|#...# .....|###..|#.... #...#|#.#.#|#.#..',
      '#....|#..##|##.## #....|##...|####. .....|#.#..|##### #....|#...#|###.#',
    ],
  },
  {
    name: { en: 'The Viaduct' },
    chapter: CHAPTERS.mist,
    isBuilt: true,
    bands: [
      '.....|..#..|..#.. .....|.##..|.#... .....|....#|...## .....|##...|#....',
      '.....|####.|.##.. .....|###.#|..#.. .....|.####|.#..# .....|##.##|#...#',
      '.....|.#...|##.## .....|..#..|.###. .....|#...#|##.## .....|...#.|#.###',
    ],
  },
  {
    name: { en: 'The Castle' },
    chapter: CHAPTERS.keys,
    isBuilt: true,
    bands: [
      '.....|#.#..|###.# .....|#.#.#|####. ...#.|#..##|##.## .....|#..#.|#.###',
      '#....|#.### #...#|##.## #....|###.# .....|####.',
      '#....|##.## #..#.|#.##. #...#|#.### .....|###.#',
      '#....|##### .....|##### #.#..|####. #....|###.#',
    ],
  },
  {
    name: { en: 'Sea Caves' },
    chapter: CHAPTERS.mist,
    isBuilt: false,
    bands: [
      '#####|##..#|#.... #####|###..|#.... #####|#..##|....# #####|#.#..|#....',
      '#....|#.###|...## .....|##..#|#...# #....|###.#|##... .....|..###|#..##',
      '#....|##...|###.# .....|#..#.|##### #....|#...#|##.## .....|##...|#####',
    ],
  },
];
