/** The desk's surfaces, painted once when the game loads. */
import { Random, range } from '../../../core/model/index.js';
import { Painting, wash, type Painter } from '../../../core/stage/index.js';

const surfaces = new Map<string, WeakRef<Painting>>();

/**
 * A square, painted with a pen that measures it from 0 to 1. Every desk on the page shares it, so
 * that new content does not paint it again.
 */
export function surface(name: string, pixels: number, paint: Painter, tiled = false): Painting {
  const scaled: Painter = (pen) => {
    pen.scale(pixels, pixels);
    return paint(pen);
  };
  const texture = surfaces.get(name)?.deref() ?? new Painting(pixels, pixels, scaled, { tiled });
  surfaces.set(name, new WeakRef(texture));
  return texture;
}

const PAPER_PIXELS = 640;
const PIXELS_A_STEP = PAPER_PIXELS * 16;

/** Cold-pressed paper: a fine tooth, lit from the top left, with a few fibres in it. */
export function paperTexture(): Painting {
  return surface('paper', PAPER_PIXELS, function* (pen) {
    const random = new Random('paper');
    const image = pen.createImageData(PAPER_PIXELS, PAPER_PIXELS);
    const { data } = image;
    const tooth = new Float32Array(PAPER_PIXELS * (PAPER_PIXELS + 4));
    for (let from = 0; from < tooth.length; from += PIXELS_A_STEP) {
      const to = Math.min(from + PIXELS_A_STEP, tooth.length);
      for (let at = from; at < to; at++) tooth[at] = random.next();
      yield;
    }
    const height = (at: number): number =>
      (tooth[at] ?? 0) + (tooth[at + 1] ?? 0) + (tooth[at + PAPER_PIXELS] ?? 0);
    const shadeFrom = (first: number): void => {
      for (let pixel = first; pixel < first + PIXELS_A_STEP; pixel++) {
        const falloff = ((pixel % PAPER_PIXELS) + pixel / PAPER_PIXELS) / PAPER_PIXELS;
        const shade = (height(pixel) - height(pixel + PAPER_PIXELS + 1)) * 4.6 - falloff * 4;
        data[pixel * 4] = 254 + shade;
        data[pixel * 4 + 1] = 250 + shade;
        data[pixel * 4 + 2] = 240 + shade * 1.2;
        data[pixel * 4 + 3] = 255;
      }
    };
    for (let first = 0; first < PAPER_PIXELS ** 2; first += PIXELS_A_STEP) {
      shadeFrom(first);
      yield;
    }
    pen.putImageData(image, 0, 0);
    pen.strokeStyle = 'rgb(150 120 80 / 0.1)';
    pen.lineWidth = 0.001;
    for (let fibre = 0; fibre < 140; fibre++) {
      const turn = random.between(0, 6);
      pen.beginPath();
      pen.arc(random.next(), random.next(), random.between(0.006, 0.02), turn, turn + 0.9);
      pen.stroke();
    }
  });
}

const PLANKS = ['#c48b52', '#b97e47', '#c9935b', '#bd834b'];

/** Oak planks that repeat both ways. */
export function woodTexture(): Painting {
  const paint: Painter = function* (pen) {
    const random = new Random('wood');
    const depth = 1 / PLANKS.length;
    for (const [plank, colour] of PLANKS.entries()) {
      pen.fillStyle = colour;
      pen.fillRect(0, plank * depth, 1, depth);
      const [phase, knot, knotDown] = [
        random.between(0, 6),
        random.between(0.2, 0.8),
        random.between(0.25, 0.75),
      ];
      for (let line = 0; line < 70; line++) {
        const down = random.next();
        pen.strokeStyle =
          line % 4 ? `rgb(104 54 18 / ${random.between(0.04, 0.17)})` : 'rgb(255 214 150 / 0.12)';
        pen.lineWidth = random.between(0.0006, 0.0035);
        pen.beginPath();
        for (const across of range(61).map((step) => step / 60)) {
          const wave =
            0.035 * Math.sin(2 * Math.PI * across + phase + down * 2.5) +
            0.012 * Math.sin(6 * Math.PI * across + down * 9);
          // The grain parts round a knot.
          const parting =
            0.085 *
            Math.tanh((down - knotDown) * 24) *
            Math.exp(-(((across - knot) * 13) ** 2) - ((down - knotDown) * 4) ** 2);
          pen.lineTo(across, (plank + down + (wave + parting) * Math.sin(Math.PI * down)) * depth);
        }
        pen.stroke();
        if (line % 20 === 0) yield;
      }
      pen.fillStyle = 'rgb(62 30 8 / 0.6)';
      pen.fillRect(0, plank * depth, 1, 0.0022);
      pen.fillStyle = 'rgb(255 226 176 / 0.25)';
      pen.fillRect(0, plank * depth + 0.0022, 1, 0.0015);
    }
  };
  return surface('wood', 1024, paint, true);
}

/** A round, soft shadow. */
export function blobTexture(): Painting {
  const fade = { 0: 'rgb(50 34 30 / 0.3)', 1: 'rgb(50 34 30 / 0)' };
  return surface('blob', 64, (pen) =>
    wash(pen, pen.createRadialGradient(0.5, 0.5, 0.16, 0.5, 0.5, 0.5), fade),
  );
}
