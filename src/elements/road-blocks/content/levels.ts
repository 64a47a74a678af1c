import type { RoadLevel } from '../level.js';

export const levels: readonly RoadLevel[] = [
  { name: 'First Slide', chapter: 'Blocks', grid: ['S....', '.###.', '.###.', '.###.', '#...E'] },
  {
    name: 'All',
    chapter: 'Blocks',
    grid: [
      '##.......##',
      '#S.....A..#',
      '...........',
      '..X.../.!..',
      '....#.#....',
      '.B..*...K..',
      '#....\\....#',
      '..C..#..D..',
      '.!......X..',
      '..D..A..C..',
      '#.B......E#',
      '##.......##',
    ],
  },
];
