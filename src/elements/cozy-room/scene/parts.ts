/**
 * The private format of models. Each line is one part:
 *
 *     shape paint width,height,depth x,y,z options
 *
 * `x,y,z` is the middle of the part's bottom, about which it also turns. A model stands on y = 0
 * and faces +z; a wall item's wall is at z = 0. The shapes are in `shapes.ts`. A paint is a name
 * from `colors.ts` or from `PAINTS`, or the item's own colour: `main`, `light` or `dark`.
 *
 * | Option                  | Does                                                  |
 * | ----------------------- | ----------------------------------------------------- |
 * | `rz=` `rx=` `ry=`       | Turns it by degrees, in that order                    |
 * | `taper=`                | Scales the top of a box or tube                       |
 * | `row=3:x,y,z`           | Three of it, that far apart                           |
 * | `mirror`, `corners`     | Again on the other side; on all four                  |
 * | `ring=5`, `spin=`       | Five around the model's middle; turned about it       |
 * | `by=x,y,z`, `grow=`     | Moves the result; then scales it about the origin     |
 * | `stir=rock,swell,tempo` | Idle life: rocks about its last `by`, and swells up   |
 * | `flat`, `glow`          | No outline; no shading                                |
 * | `glass`, `mist`, `pane` | See-through; more so; glass with a hole in the wall   |
 */
import { Euler, Matrix4, Vector3 } from 'three';
import { range } from '../../../core/model/index.js';
import type { Triple } from '../../../core/stage/index.js';
import { COLORS, darker, lighter, type ColorName } from '../content/colors.js';

export interface Part {
  readonly shape: string;
  readonly hex: number;
  readonly size: Triple;
  readonly taper: number;
  readonly flags: readonly string[];
  /** In radians, as a share of its height, and in radians a second. */
  readonly stir: Triple;
  /** What it rocks about. */
  readonly joint: Vector3;
  /** One for each copy. */
  readonly places: readonly Matrix4[];
}

const PAINTS: Readonly<Record<string, number>> = {
  ink: 0x170f14,
  soot: 0x403a4d,
  steel: 0xc9d3df,
  leaf: 0x3fa565,
  lime: 0xb5dc6a,
  shadow: 0x5a2a48,
};

const DEGREE = Math.PI / 180;

function paintOf(name: string, main: number): number {
  const own: Record<string, number> = { main, light: lighter(main), dark: darker(main) };
  return own[name] ?? PAINTS[name] ?? COLORS[name as ColorName].hex;
}

function triple(text = ''): Triple {
  const [x = 0, y = 0, z = 0] = text.split(',').map(Number);
  return [x, y, z];
}

function readPart(line: string, main: number): Part {
  const [shape = '', paint = '', size, ...flags] = line.split(' ');
  const all = (name: string): string[] =>
    flags.filter((flag) => flag.startsWith(`${name}=`)).map((flag) => flag.slice(name.length + 1));
  const angle = (name: string): number => Number(all(name)[0] ?? 0) * DEGREE;

  const [x, y, z] = triple(flags.find((flag) => /^[-.\d]/.test(flag)));
  const [count = 1, step] = all('row')[0]?.split(':') ?? [];
  const [stepX, stepY, stepZ] = triple(step);
  const ring = Number(all('ring')[0] ?? 1);
  const sidesZ = flags.includes('corners') ? [1, -1] : [1];
  const sidesX = flags.includes('mirror') ? [1, -1] : sidesZ;

  const places = range(Number(count))
    .flatMap((at) =>
      sidesX.flatMap((side) =>
        sidesZ.map((front) =>
          new Matrix4()
            .makeRotationFromEuler(
              new Euler(angle('rx'), angle('ry') * side, angle('rz') * side, 'YXZ'),
            )
            .setPosition((x + at * stepX) * side, y + at * stepY, (z + at * stepZ) * front),
        ),
      ),
    )
    .flatMap((place) =>
      range(ring).map((at) =>
        new Matrix4().makeRotationY(angle('spin') + (at * 2 * Math.PI) / ring).multiply(place),
      ),
    );
  for (const offset of all('by'))
    for (const place of places) place.premultiply(new Matrix4().makeTranslation(...triple(offset)));
  const growth = Number(all('grow')[0] ?? 1);
  for (const place of places) place.premultiply(new Matrix4().makeScale(growth, growth, growth));
  const taper = Number(all('taper')[0] ?? 1);
  const joint = new Vector3(...triple(all('by').at(-1))).multiplyScalar(growth);
  const stir = triple(all('stir')[0]);
  return {
    shape,
    hex: paintOf(paint, main),
    size: triple(size),
    taper,
    flags,
    stir,
    joint,
    places,
  };
}

export function readParts(model: string, main: number): Part[] {
  return (model.match(/\S.*/g) ?? []).map((line) => readPart(line, main));
}
