/** What lies round the paper. Each is built at the origin, lying along x. */
import { CylinderGeometry, LatheGeometry, SphereGeometry, TorusGeometry, Vector2 } from 'three';
import { range } from '../../../core/model/index.js';
import { bothSides, type Kit, type Triple } from '../../../core/stage/index.js';

export interface Prop {
  readonly build: (kit: Kit) => void;
  /** What it covers of the desk and how tall it is, for its baked shadow. */
  readonly footprint: readonly [length: number, width: number, height: number];
  readonly round?: boolean;
}

/** A part made on a lathe. `profile` lists `radius,height` pairs, as an SVG polyline lists points. */
export function turned(kit: Kit, profile: string, colour: number, sides = 28): void {
  const points = profile.split(' ').map((pair) => new Vector2(...pair.split(',').map(Number)));
  kit.add(new LatheGeometry(points, sides), [0, 0, 0], colour);
}

/** A box that lies on the desk. */
function slab(kit: Kit, size: Triple, colour: number, x = 0, z = 0): void {
  kit.box(size, [x, size[1] / 2, z], colour);
}

function rod(
  kit: Kit,
  [from, to]: [number, number],
  radii: [left: number, right: number],
  colour: number,
  sides = 12,
): void {
  const middle: Triple = [(from + to) / 2, 0.018, 0];
  kit.cylinder([...radii, to - from, sides], middle, colour, [0, 0, Math.PI / 2]);
}

export const pencil = (colour: number, length: number): Prop => ({
  footprint: [length - 0.03, 0.03, 0.03],
  build(kit) {
    const [tip, end] = [-length / 2, length / 2];
    rod(kit, [tip, tip + 0.022], [0.001, 0.006], colour);
    rod(kit, [tip + 0.022, tip + 0.07], [0.006, 0.016], 0xf0cf9e);
    rod(kit, [tip + 0.07, end - 0.03], [0.018, 0.018], colour, 6);
    rod(kit, [end - 0.03, end], [0.018, 0.018], 0xfff6e4, 6);
  },
});

export const brush: Prop = {
  footprint: [0.5, 0.02, 0.03],
  build(kit) {
    rod(kit, [-0.26, -0.21], [0.001, 0.015], 0x3a8fd6);
    rod(kit, [-0.21, -0.18], [0.015, 0.011], 0x5a3b22);
    rod(kit, [-0.18, -0.11], [0.011, 0.013], 0xd9dde3);
    rod(kit, [-0.11, 0.26], [0.015, 0.006], 0xb8322c);
  },
};

export const coffee: Prop = {
  footprint: [0.35, 0.35, 0.07],
  round: true,
  build(kit) {
    const china = 0x3f9c95;
    turned(kit, '0.1,0 0.178,0.022 0.172,0.026 0.11,0.012 0,0.012', 0xf7f1e6, 40);
    turned(kit, '0.06,0.012 0.1,0.05 0.118,0.13 0.112,0.136', china, 40);
    turned(kit, '0.112,0.136 0.105,0.13 0.1,0.1', 0xfffaf0, 40);
    turned(kit, '0.103,0.11 0.086,0.11', 0x7a4420, 40);
    turned(kit, '0.086,0.11 0,0.11', 0xb9783f, 40);
    kit.add(new TorusGeometry(0.036, 0.012, 8, 16), [0.138, 0.085, 0], china);
    const halfHeart = new CylinderGeometry(0.042, 0.042, 0.002, 20).scale(0.68, 1, 1);
    bothSides((side) => {
      kit.add(halfHeart, [side * 0.016, 0.113, 0], 0xfbeed8, [0, side * -0.62, 0]);
    });
  },
};

const PAINTS = [0xe5484d, 0xf58a2c, 0xf7cf3d, 0x5bb85d, 0x2ba7a0, 0x3a7fe0, 0x8659d6, 0xec7fb4];

export const paintBox: Prop = {
  footprint: [0.42, 0.23, 0.035],
  build(kit) {
    slab(kit, [0.42, 0.016, 0.23], 0x37474f);
    slab(kit, [0.396, 0.02, 0.206], 0xece7dc);
    PAINTS.forEach((paint, pan) => {
      kit.group([((pan % 4) - 1.5) * 0.092, 0.02, pan < 4 ? -0.046 : 0.046], [0, 0, 0], () => {
        turned(kit, '0.041,0 0.04,0.012 0.035,0.012', 0xffffff, 20);
        turned(kit, '0.035,0.012 0.022,0.004 0,0.002', paint, 20);
      });
    });
  },
};

const WHORLS = [
  { leaves: 9, reach: 0.07, rise: 0.25, green: 0x4f9a5c },
  { leaves: 7, reach: 0.048, rise: 0.6, green: 0x6fb873 },
  { leaves: 5, reach: 0.024, rise: 1, green: 0x9bd48e },
];

export const succulent: Prop = {
  footprint: [0.24, 0.24, 0.12],
  round: true,
  build(kit) {
    turned(kit, '0.08,0 0.105,0.085 0.122,0.085 0.124,0.115 0.108,0.115 0.105,0.1', 0xd9734a);
    turned(kit, '0.106,0.1 0,0.1', 0x4a3222);
    for (const { leaves, reach, rise, green } of WHORLS) {
      const blade = new SphereGeometry(1, 8, 6)
        .scale(reach * 0.5 + 0.018, 0.011, 0.014 + reach * 0.2)
        .translate(reach, 0, 0);
      for (const leaf of range(leaves))
        kit.add(blade, [0, 0.115, 0], green, [0, (leaf / leaves) * 2 * Math.PI + rise, rise]);
    }
  },
};

export const eraser: Prop = {
  footprint: [0.15, 0.07, 0.035],
  build(kit) {
    slab(kit, [0.15, 0.03, 0.07], 0xf59aa8);
    slab(kit, [0.085, 0.032, 0.073], 0x33518f, 0.022);
    slab(kit, [0.02, 0.033, 0.074], 0xfffaf0, 0.022);
  },
};

export const ruler: Prop = {
  footprint: [0.62, 0.08, 0.012],
  build(kit) {
    slab(kit, [0.62, 0.008, 0.08], 0x5fc2b4);
    for (const mark of range(31)) {
      const length = mark % 5 ? 0.016 : 0.03;
      slab(kit, [0.003, 0.0085, length], 0x14484a, (mark - 15) * 0.019, length / 2 - 0.04);
    }
  },
};

/** A spare sheet, or a sticky note. */
export const paper = (length: number, width: number, colour: number): Prop => ({
  footprint: [length, width, 0.012],
  build: (kit) => slab(kit, [length, 0.001, width], colour),
});
