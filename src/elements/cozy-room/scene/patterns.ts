/** Draws wallpapers and floors, for the room and for the catalogue's swatches alike. */
import { Random } from '../../../core/model/index.js';
import type { Pen } from '../../../core/stage/index.js';
import { blend, COLORS, darker, hexOf, lighter } from '../content/colors.js';
import type { Finish, PatternName } from '../content/finishes.js';
import { FIGURES, type Figure } from './figures.js';

/** A pattern repeats after this many tiles, which is also a wall's height. */
export const PATTERN_TILES = 4;

export const toCss = (hex: number): string => `#${hex.toString(16).padStart(6, '0')}`;

/** Draws in tiles. */
class Brush {
  readonly random = new Random('pattern');
  readonly pale: number;
  readonly seam: number;

  constructor(
    private readonly pen: Pen,
    readonly main: number,
  ) {
    // White has nothing paler to be patterned with.
    this.pale = main === COLORS.white.hex ? 0xece6ea : lighter(main, 0.6);
    this.seam = darker(main, 0.3);
  }

  /** The main colour, a little different each time. */
  get varied(): number {
    return lighter(this.main, this.random.between(0, 0.24));
  }

  /** Visits a grid that runs past the edges. `stagger` shifts every other row by half a cell. */
  each(
    [width, height]: readonly [number, number],
    draw: (x: number, y: number, isOdd: boolean) => void,
    stagger = false,
  ): void {
    for (let row = -1; row * height <= PATTERN_TILES; row++) {
      for (let column = -1; column * width <= PATTERN_TILES; column++) {
        const shift = stagger && row % 2 ? 0.5 : 0;
        draw((column + shift) * width, row * height, (row + column) % 2 !== 0);
      }
    }
  }

  box(fill: number, x: number, y: number, width: number, height: number, edge?: number): void {
    this.#draw(fill, edge, () => this.pen.rect(x, y, width, height));
  }

  dot(fill: number, x: number, y: number, radius: number, edge?: number): void {
    this.#draw(fill, edge, () => this.pen.arc(x, y, radius, 0, 2 * Math.PI));
  }

  figure(fill: number, x: number, y: number, size: number, figure: Figure = []): void {
    this.#draw(fill, undefined, () => {
      for (const [u, v] of figure) this.pen.lineTo(x + u * size, y - v * size);
    });
  }

  #draw(fill: number, edge: number | undefined, trace: () => void): void {
    const { pen } = this;
    pen.beginPath();
    trace();
    pen.fillStyle = toCss(fill);
    pen.fill();
    if (edge === undefined) return;
    pen.strokeStyle = toCss(edge);
    pen.lineWidth = 0.04;
    pen.stroke();
  }
}

const DIAMOND: Figure = [
  [0, 0.5],
  [0.5, 0],
  [0, -0.5],
  [-0.5, 0],
];

function panelling(brush: Brush, fill: number, top: number): void {
  const seam = darker(fill, 0.2);
  brush.each([0.5, 9], (x) => brush.box(fill, x, top, 0.5, 5, seam));
  brush.box(lighter(fill), -1, top - 0.12, 6, 0.14, darker(fill, 0.45));
}

const PAINTERS: Record<PatternName, (brush: Brush) => void> = {
  plain: () => undefined,
  stripes(brush) {
    brush.each([0.5, 9], (x) => brush.box(brush.pale, x, 0, 0.25, 4));
    panelling(brush, blend(brush.main, 0xffffff, 0.75), 2.85);
  },
  dots: (brush) => brush.each([2 / 3, 0.5], (x, y) => brush.dot(brush.pale, x, y, 0.11), true),
  tiles: (brush) =>
    brush.each([0.5, 0.5], (x, y) => brush.box(brush.varied, x, y, 0.5, 0.5, brush.pale)),
  bricks: (brush) =>
    brush.each([1, 0.4], (x, y) => brush.box(brush.varied, x, y, 1, 0.4, brush.pale), true),
  panels(brush) {
    brush.box(brush.pale, 0, 0, 4, 4);
    panelling(brush, brush.main, 2.1);
  },
  gingham(brush) {
    brush.box(lighter(brush.main, 0.4), 0, 0, 4, 4);
    brush.each([2 / 3, 2 / 3], (x, y) => {
      brush.box(brush.main, x, y, 1 / 3, 1 / 3);
      brush.box(lighter(brush.pale), x + 1 / 3, y + 1 / 3, 1 / 3, 1 / 3);
    });
  },
  flowers(brush) {
    const daisy = (x: number, y: number): void => {
      for (let angle = 0; angle < 6; angle += 1.257)
        brush.dot(
          lighter(brush.pale, 0.7),
          x + Math.sin(angle) * 0.13,
          y + Math.cos(angle) * 0.13,
          0.09,
        );
      brush.dot(COLORS.orange.hex, x, y, 0.07);
    };
    brush.each([1, 0.8], daisy, true);
  },
  stars(brush) {
    const star = (x: number, y: number): void => {
      brush.figure(0xfff3b8, x, y, 0.38, FIGURES.star);
      brush.dot(brush.pale, x + 0.5, y + 0.1, 0.04);
    };
    brush.each([1, 0.8], star, true);
  },
  scallops: (brush) =>
    brush.each([0.8, 0.4], (x, y) => brush.dot(brush.main, x, y, 0.4, brush.pale), true),
  planks(brush) {
    // The tone follows the row, as a plank runs on into the next repeat.
    const plank = (x: number, y: number): void =>
      brush.box(
        lighter(brush.main, ((y * 6 + 12) % 4) * 0.07),
        x + ((y * 2.6) % 2),
        y,
        4,
        0.5,
        brush.seam,
      );
    brush.each([4, 0.5], plank, true);
  },
  parquet: (brush) =>
    brush.each([1, 1], (x, y, isOdd) => {
      for (const step of [0, 1 / 3, 2 / 3]) {
        if (isOdd) brush.box(brush.varied, x + step, y, 1 / 3, 1, brush.seam);
        else brush.box(brush.varied, x, y + step, 1, 1 / 3, brush.seam);
      }
    }),
  checks: (brush) =>
    brush.each([1, 1], (x, y, isOdd) =>
      brush.box(isOdd ? lighter(brush.pale) : brush.main, x, y, 1, 1),
    ),
  diamonds(brush) {
    brush.each([1, 1], (x, y) => brush.box(lighter(brush.pale), x, y, 1, 1, brush.main));
    brush.each([1, 1], (x, y) => brush.figure(brush.main, x, y, 0.6, DIAMOND));
  },
  carpet: (brush) =>
    brush.each(
      [0.25, 0.25],
      (x, y) => brush.dot(blend(brush.main, brush.pale, 0.6), x, y, 0.05),
      true,
    ),
  'striped-carpet': (brush) =>
    brush.each([1, 9], (x) => {
      brush.box(brush.pale, x, 0, 0.3, 4);
      brush.box(brush.pale, x + 0.6, 0, 0.08, 4);
    }),
  terrazzo(brush) {
    const { random } = brush;
    const chips = [COLORS.terracotta.hex, COLORS.teal.hex, COLORS.white.hex, brush.seam];
    brush.each([0.4, 0.4], (x, y) => {
      const [across, down] = [x + random.between(0.1, 0.3), y + random.between(0.1, 0.3)];
      const figure = random.pick([DIAMOND, FIGURES.peak ?? DIAMOND]);
      brush.figure(random.pick(chips), across, down, random.between(0.08, 0.2), figure);
    });
  },
  tatami(brush) {
    const mat = (x: number, y: number): void =>
      brush.box(brush.pale, x + 0.04, y + 0.05, 1.92, 0.9);
    brush.box(brush.seam, 0, 0, 4, 4);
    brush.each([2, 1], mat, true);
    brush.each([0.125, 9], (x) => brush.box(blend(brush.pale, brush.main, 0.4), x, 0, 0.02, 4));
  },
};

/** Fills a square canvas with the bottom left `tiles` of the pattern. */
export function paintFinish(
  canvas: HTMLCanvasElement,
  finish: Finish,
  tiles = PATTERN_TILES,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const scale = canvas.width / tiles;
  pen.setTransform(scale, 0, 0, scale, 0, (tiles - PATTERN_TILES) * scale);
  const brush = new Brush(pen, hexOf(finish.color));
  brush.box(brush.main, 0, 0, PATTERN_TILES, PATTERN_TILES);
  PAINTERS[finish.pattern](brush);
}
