import type { ColorName } from './colors.js';

export const POSES = ['sit', 'stand', 'sleep'] as const;
export type Pose = (typeof POSES)[number];

/**
 * One kind of item. Its size, layer and top decide which saved rooms are valid, so a release may
 * only make them more lenient. Its model is free to change.
 */
export interface Design {
  readonly name: string;
  /** Width, height and depth in tiles, facing +z. */
  readonly size: readonly [number, number, number];
  /** The colour that it comes in. */
  readonly color: ColorName;
  /** Default: furniture. A `small` thing stands on the floor or on another item's top. */
  readonly layer?: 'rug' | 'small' | 'wall';
  /** The height of the surface that small things can stand on. */
  readonly top?: number;
  /** How much of that surface is taken at the back, by pillows for instance. */
  readonly back?: number;
  /** Draws what stands on it this far forward, clear of a backrest. */
  readonly forward?: number;
  /** The height at which a wall item is first hung. At 0 it stays on the floor, as a door does. */
  readonly hang?: number;
  /** Only pets have one. */
  readonly voice?: 'meow' | 'woof' | 'squeak';
  /** Parts, one a line; `scene/parts.ts` explains them. */
  readonly model: string | ((pose: Pose) => string);
}

export type Designs = Readonly<Record<string, Design>>;
