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
    name: { en: 'Floating Meadows', th: 'ทุ่งลอยฟ้า' },
    chapter: CHAPTERS.flight,
    isBuilt: false,
    bands: [
      '.....|.###.|..#.. .....|##...|#.... .....|###..|.#... .....|.....|.##..',
      '.....|...##|....# .....|..###|...## .....|#..##|....# .....|.#..#|....#',
      '.....|##...|###.# .....|.##..|####. .....|#....|##.## .....|..#..|.####',
    ],
  },
  {
    name: { en: 'The Town House', th: 'บ้านในเมือง' },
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
    name: { en: 'The Pagoda', th: 'เจดีย์' },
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
    name: { en: 'The Foundry', th: 'โรงหล่อ' },
    chapter: CHAPTERS.fixedArrows,
    isBuilt: true,
    bands: [
      '.#...|.#...|###.# ...#.|...#.|.###. #....|#....|##.## .....|.#..#|.#.##',
      '#....|#.##.|#..#. #....|#.###|#...# .....|###..|#.... #...#|#.#.#|#.#..',
      '#....|#..##|##.## #....|##...|####. .....|#.#..|##### #....|#...#|###.#',
    ],
  },
  {
    name: { en: 'The Viaduct', th: 'สะพานโค้ง' },
    chapter: CHAPTERS.mist,
    isBuilt: true,
    bands: [
      '.....|..#..|..#.. .....|.##..|.#... .....|....#|...## .....|##...|#....',
      '.....|####.|.##.. .....|###.#|..#.. .....|.####|.#..# .....|##.##|#...#',
      '.....|.#...|##.## .....|..#..|.###. .....|#...#|##.## .....|...#.|#.###',
    ],
  },
  {
    name: { en: 'The Castle', th: 'ปราสาท' },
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
    name: { en: 'Sea Caves', th: 'ถ้ำริมทะเล' },
    chapter: CHAPTERS.mist,
    isBuilt: false,
    bands: [
      '#####|##..#|#.... #####|###..|#.... #####|#..##|....# #####|#.#..|#....',
      '#....|#.###|...## .....|##..#|#...# #....|###.#|##... .....|..###|#..##',
      '#....|##...|###.# .....|#..#.|##### #....|#...#|##.## .....|##...|#####',
    ],
  },
];
