/** The neighbours' faces, inked like the furniture, on a grid of 100 × 100. */
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

export type Mood = 'calm' | 'unsure' | 'glad' | 'delighted';

const INK = '#2b1d26';
const [FAIR, PEACH, TAN, BROWN, DEEP] = ['#ffe3cf', '#ffd2ad', '#eab585', '#c98d5e', '#9a6443'];
const [GREY, BLACK, CHESTNUT, GINGER, BLOND] = [
  '#e6e3ee',
  '#403a4d',
  '#8a5636',
  '#ec7f45',
  '#ffd95e',
];

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const PARTED = 'M24 52C19 14 81 14 76 52C68 48 56 42 50 33C44 42 32 48 24 52z';
const SWEPT = 'M24 52C17 13 83 13 76 52C72 47 69 42 67 36C56 44 40 44 31 40C29 45 27 49 24 52z';
const FRINGE = 'M24 52C17 13 83 13 76 52L71 42Q50 38 29 42z';
const TUFTED =
  'M24 50L21 34L28 33L28 21L38 24L45 13L53 21L65 15L67 25L79 27L76 50L69 38Q50 42 31 38z';
const CURLS =
  'M24 50a8 8 0 0 1-1-15a9 9 0 0 1 11-13a10 10 0 0 1 16-4a10 10 0 0 1 16 4a9 9 0 0 1 11 13a8 8 0 0 1-1 15l-6-11a8 7 0 0 1-13-1a8 7 0 0 1-14 0a8 7 0 0 1-13 1z';
const SIDES = 'M24 56Q18 42 29 35Q32 46 27 56zM76 56Q82 42 71 35Q68 46 73 56z';
const BOB = 'M19 70C10 6 90 6 81 70Q50 82 19 70z';
const LONG = 'M17 88C10 0 90 0 83 88z';
const BEARD = 'M25 58Q34 68 41 62Q50 59 59 62Q66 68 75 58C77 95 23 95 25 58z';
const MOUSTACHE = 'M50 60Q41 55 34 64Q44 68 50 63Q56 68 66 64Q59 55 50 60z';
const GLASSES = `${disc(39, 53, 8)}${disc(61, 53, 8)}M47 52h6`;
const FRAMES = 'M30 47h17v12H30zM53 47h17v12H53zM47 52h6';
const BOW = 'M50 88l-11-6v12zl11-6v12z';
const CAP = 'M24 36L18 20Q50 4 82 20L76 36z';
const PEAK = 'M24 36H76Q68 46 50 44Q32 46 24 36z';

type Shape = readonly [path: string, fill: string];

interface Face {
  readonly skin: string;
  readonly shirt: string;
  readonly sky: string;
  readonly behind?: readonly Shape[];
  readonly over: readonly Shape[];
}

const face = (skin: string, shirt: string, sky: string, over: Shape[], behind?: Shape[]): Face => ({
  skin,
  shirt,
  sky,
  over,
  behind,
});

const FACES: Readonly<Record<string, Face>> = {
  mabel: face(
    FAIR,
    '#c3a8f0',
    '#ffedc9',
    [
      [PARTED, GREY],
      [GLASSES, 'none'],
      [disc(50, 89, 4), BLOND],
    ],
    [[disc(50, 18, 11), GREY]],
  ),
  theo: face(BROWN, '#f2605a', '#cfeafb', [
    [CURLS, BLACK],
    [FRAMES, 'none'],
  ]),
  priya: face(
    BROWN,
    '#45b5ad',
    '#e4d8fa',
    [
      [PARTED, BLACK],
      ['M32 30Q50 20 68 30V39Q50 31 32 39z', '#ffa9bd'],
    ],
    [[LONG, BLACK]],
  ),
  bruno: face(PEACH, '#fffdf8', '#ffd0c4', [
    [SIDES, CHESTNUT],
    ['M29 38V27a11 11 0 0 1 8-19a15 13 0 0 1 26 0a11 11 0 0 1 8 19V38Q50 33 29 38z', '#fffdf8'],
    [MOUSTACHE, CHESTNUT],
    [BOW, '#f2605a'],
  ]),
  wren: face(
    FAIR,
    '#ffd95e',
    '#cdf2e0',
    [
      [SWEPT, '#45b5ad'],
      ['M63 30l10 5-2 4-10-5z', '#ffa9bd'],
    ],
    [[BOB, '#45b5ad']],
  ),
  ida: face(
    PEACH,
    '#7cc47f',
    '#fff1b8',
    [
      [PARTED, GINGER],
      ['M9 38Q50 22 91 38Q50 46 9 38z', '#e9b679'],
      ['M30 33C28 8 72 8 70 33Q50 38 30 33z', '#e9b679'],
      [disc(66, 29, 5), '#ffa9bd'],
    ],
    [[LONG, GINGER]],
  ),
  otto: face(PEACH, '#4668b0', '#cfeafb', [
    [BEARD, GREY],
    [CAP, '#fffdf8'],
    [PEAK, BLACK],
    [disc(50, 25, 4), BLOND],
  ]),
  lulu: face(
    TAN,
    '#ffa9bd',
    '#e4d8fa',
    [
      [FRINGE, CHESTNUT],
      [disc(26, 32, 4) + disc(74, 32, 4), '#f2605a'],
    ],
    [[disc(18, 29, 11) + disc(82, 29, 11), CHESTNUT]],
  ),
  felix: face(FAIR, BLACK, '#cdf2e0', [
    [TUFTED, BLOND],
    [BOW, '#fffdf8'],
  ]),
  amara: face(
    DEEP,
    '#ffab52',
    '#ffdbe4',
    [
      ['M24 48C20 16 80 16 76 48Q50 26 24 48z', BLOND],
      [disc(24, 66, 4) + disc(76, 66, 4), BLOND],
    ],
    [[disc(50, 37, 33), BLACK]],
  ),
  hugo: face(PEACH, '#a9714b', '#d9efc4', [
    [SIDES, GREY],
    [GLASSES, 'none'],
    [BOW, '#7cc47f'],
  ]),
  kenji: face(TAN, '#6f8f72', '#ffedc9', [
    [SWEPT, GREY],
    ['M44 74Q50 72 56 74Q54 86 50 88Q46 86 44 74z', GREY],
  ]),
  rosa: face(
    TAN,
    '#f2605a',
    '#fff1b8',
    [
      [SWEPT, BLACK],
      ['M26 31L25 12L41 22zM74 31L75 12L59 22z', '#ffa9bd'],
    ],
    [[BOB, BLACK]],
  ),
  yara: face(
    BROWN,
    '#9bd7f7',
    '#ffd0c4',
    [
      [CURLS, CHESTNUT],
      ['M22 31C14 12 66 2 80 24Q56 22 22 31zM50 11l1-6', '#f2605a'],
      [disc(62, 91, 3), BLOND],
    ],
    [[BOB, CHESTNUT]],
  ),
  noor: face(TAN, '#c3a8f0', '#cfeafb', [
    [
      'M50 19C12 19 14 70 30 84Q50 98 70 84C86 70 88 19 50 19zM50 34C79 36 79 76 50 78C21 76 21 36 50 34z',
      '#e58a9e',
    ],
  ]),
  pip: face(DEEP, '#6590e0', '#fff1b8', [
    [SIDES, GREY],
    ['M32 32L30 6H70L68 32z', BLACK],
    ['M31.5 24H68.5V32H31.5z', '#f2605a'],
    ['M20 32H80V38H20z', BLACK],
    [MOUSTACHE, GREY],
    [disc(50, 92, 6), BLOND],
  ]),
};

const OPEN_EYES = disc(39, 53, 1.8) + disc(61, 53, 1.8);
const MOODS: Readonly<Record<Mood, readonly Shape[]>> = {
  calm: [
    [OPEN_EYES, INK],
    ['M45 66Q50 71 55 66', 'none'],
  ],
  unsure: [
    [OPEN_EYES, INK],
    ['M44 69q3-3 6 0t6-1', 'none'],
    ['M80 38q7 10 0 11q-7-1 0-11z', '#9bd7f7'],
  ],
  glad: [
    [OPEN_EYES, INK],
    ['M43 65H57C56 75 44 75 43 65z', '#f2605a'],
  ],
  delighted: [
    ['M35 55q4-7 8 0M57 55q4-7 8 0', 'none'],
    ['M41 64H59C58 78 42 78 41 64z', '#f2605a'],
  ],
};

const shapes = (list: readonly Shape[] = []): SVGTemplateResult[] =>
  list.map(([path, fill]) => svg`<path d=${path} fill=${fill} />`);

export function portrait(name: string, mood: Mood): TemplateResult {
  const { skin = FAIR, shirt = FAIR, sky, behind, over } = FACES[name] ?? {};
  const body: Shape[] = [
    ['M16 104C16 70 84 70 84 104z', shirt],
    [disc(25, 55, 5) + disc(75, 55, 5), skin],
    ['M25 52C25 17 75 17 75 52C77 88 23 88 25 52z', skin],
  ];
  return html`<svg class="portrait" data-mood=${mood} viewBox="0 0 100 100" aria-hidden="true">
    <rect width="100" height="100" fill=${sky} />
    <g stroke=${INK} stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
      ${shapes(behind)}${shapes(body)}
      <path d=${disc(33, 63, 4.5) + disc(67, 63, 4.5)} fill="#ff7d8c" opacity=".45" stroke="none" />
      ${shapes(over)}${shapes(MOODS[mood])}
    </g>
  </svg>`;
}
