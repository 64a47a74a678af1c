/** What lies round the paper. Each is built at the origin, lying along x. */
import {
  BoxGeometry,
  CylinderGeometry,
  LatheGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  type BufferGeometry,
} from 'three';
import { range } from '../../../core/model/index.js';
import { coloured, merged } from '../../../core/stage/index.js';

export interface Prop {
  readonly shape: BufferGeometry;
  /** What it covers of the desk and how tall it is, for its baked shadow. */
  readonly footprint: readonly [length: number, width: number, height: number];
  readonly round?: boolean;
}

export function turned(
  profile: readonly (readonly [radius: number, up: number])[],
  colour: number,
  sides = 28,
): BufferGeometry {
  return coloured(
    new LatheGeometry(
      profile.map(([radius, up]) => new Vector2(radius, up)),
      sides,
    ),
    colour,
  );
}

function slab(length: number, height: number, width: number, colour: number): BufferGeometry {
  return coloured(new BoxGeometry(length, height, width).translate(0, height / 2, 0), colour);
}

function rod(
  from: number,
  to: number,
  radii: [left: number, right: number],
  colour: number,
  sides = 12,
): BufferGeometry {
  return coloured(
    new CylinderGeometry(...radii, to - from, sides)
      .rotateZ(Math.PI / 2)
      .translate((from + to) / 2, 0.018, 0),
    colour,
  );
}

export function pencil(colour: number, length = 0.5): Prop {
  const tip = -length / 2;
  const parts = [
    rod(tip, tip + 0.022, [0.001, 0.006], colour),
    rod(tip + 0.022, tip + 0.07, [0.006, 0.016], 0xf0cf9e),
    rod(tip + 0.07, length / 2 - 0.03, [0.018, 0.018], colour, 6),
    rod(length / 2 - 0.03, length / 2, [0.018, 0.018], 0xfff6e4, 6),
  ];
  return { shape: merged(parts), footprint: [length - 0.03, 0.03, 0.03] };
}

export function brush(): Prop {
  const parts = [
    rod(-0.26, -0.21, [0.001, 0.015], 0x3a8fd6),
    rod(-0.21, -0.18, [0.015, 0.011], 0x5a3b22),
    rod(-0.18, -0.11, [0.011, 0.013], 0xd9dde3),
    rod(-0.11, 0.26, [0.015, 0.006], 0xb8322c),
  ];
  return { shape: merged(parts), footprint: [0.5, 0.02, 0.03] };
}

export function coffee(): Prop {
  const china = 0x3f9c95;
  const heart = [-1, 1].map((side) =>
    coloured(
      new CylinderGeometry(0.042, 0.042, 0.002, 20)
        .scale(0.68, 1, 1)
        .rotateY(side * -0.62)
        .translate(side * 0.016, 0.113, 0),
      0xfbeed8,
    ),
  );
  const parts = [
    turned(
      [
        [0.1, 0],
        [0.178, 0.022],
        [0.172, 0.026],
        [0.11, 0.012],
        [0, 0.012],
      ],
      0xf7f1e6,
      40,
    ),
    turned(
      [
        [0.06, 0.012],
        [0.1, 0.05],
        [0.118, 0.13],
        [0.112, 0.136],
      ],
      china,
      40,
    ),
    turned(
      [
        [0.112, 0.136],
        [0.105, 0.13],
        [0.1, 0.1],
      ],
      0xfffaf0,
      40,
    ),
    turned(
      [
        [0.103, 0.11],
        [0.086, 0.11],
      ],
      0x7a4420,
      40,
    ),
    turned(
      [
        [0.086, 0.11],
        [0, 0.11],
      ],
      0xb9783f,
      40,
    ),
    coloured(new TorusGeometry(0.036, 0.012, 8, 16).translate(0.138, 0.085, 0), china),
    ...heart,
  ];
  return { shape: merged(parts), footprint: [0.35, 0.35, 0.07], round: true };
}

export function paintBox(): Prop {
  const paints = [0xe5484d, 0xf58a2c, 0xf7cf3d, 0x5bb85d, 0x2ba7a0, 0x3a7fe0, 0x8659d6, 0xec7fb4];
  const pans = paints.flatMap((paint, index) => {
    const place = (part: BufferGeometry): BufferGeometry =>
      part.translate(((index % 4) - 1.5) * 0.092, 0.02, index < 4 ? -0.046 : 0.046);
    return [
      place(
        turned(
          [
            [0.041, 0],
            [0.04, 0.012],
            [0.035, 0.012],
          ],
          0xffffff,
          20,
        ),
      ),
      place(
        turned(
          [
            [0.035, 0.012],
            [0.022, 0.004],
            [0, 0.002],
          ],
          paint,
          20,
        ),
      ),
    ];
  });
  return {
    shape: merged([slab(0.42, 0.016, 0.23, 0x37474f), slab(0.396, 0.02, 0.206, 0xece7dc), ...pans]),
    footprint: [0.42, 0.23, 0.035],
  };
}

export function succulent(): Prop {
  const leaves = [
    [9, 0.07, 0.25, 0x4f9a5c],
    [7, 0.048, 0.6, 0x6fb873],
    [5, 0.024, 1, 0x9bd48e],
  ].flatMap(([count = 0, reach = 0, rise = 0, green = 0]) =>
    range(count).map((leaf) => {
      const blade = new SphereGeometry(1, 8, 6)
        .scale(reach * 0.5 + 0.018, 0.011, 0.014 + reach * 0.2)
        .translate(reach, 0, 0);
      return coloured(
        blade
          .rotateZ(rise)
          .rotateY((leaf / count) * 2 * Math.PI + rise)
          .translate(0, 0.115, 0),
        green,
      );
    }),
  );
  const pot = turned(
    [
      [0.08, 0],
      [0.105, 0.085],
      [0.122, 0.085],
      [0.124, 0.115],
      [0.108, 0.115],
      [0.105, 0.1],
    ],
    0xd9734a,
  );
  return {
    shape: merged([
      pot,
      turned(
        [
          [0.106, 0.1],
          [0, 0.1],
        ],
        0x4a3222,
      ),
      ...leaves,
    ]),
    footprint: [0.24, 0.24, 0.12],
    round: true,
  };
}

export function eraser(): Prop {
  return {
    shape: merged([
      slab(0.15, 0.03, 0.07, 0xf59aa8),
      slab(0.085, 0.032, 0.073, 0x33518f).translate(0.022, 0, 0),
      slab(0.02, 0.033, 0.074, 0xfffaf0).translate(0.022, 0, 0),
    ]),
    footprint: [0.15, 0.07, 0.035],
  };
}

export function ruler(): Prop {
  const marks = range(31).map((mark) =>
    slab(0.003, 0.0085, mark % 5 ? 0.016 : 0.03, 0x14484a).translate(
      (mark - 15) * 0.019,
      0,
      mark % 5 ? -0.032 : -0.025,
    ),
  );
  return {
    shape: merged([slab(0.62, 0.008, 0.08, 0x5fc2b4), ...marks]),
    footprint: [0.62, 0.08, 0.012],
  };
}

/** A spare sheet, or a sticky note. */
export function paper(length: number, width: number, colour: number): Prop {
  return { shape: merged([slab(length, 0.001, width, colour)]), footprint: [length, width, 0.012] };
}
