import type { Cell } from '../../../core/model/index.js';
import { COLOURS } from './palette.js';
import type { Stamp } from './stamps.js';

export type Mood = 'calm' | 'eager' | 'flying' | 'scared' | 'squeezed' | 'happy' | 'dizzy';

export interface Expression {
  readonly mood: Mood;
  /** Where it looks, from -1 to 1 each way. */
  readonly gaze: Cell;
  /** In seconds, for eyes that roll. */
  readonly time: number;
  readonly isBlinking: boolean;
}

const { ink, white } = COLOURS;
const EYE_GAP = 0.205;
const EYE_LEVEL = -0.08;

/** A smile is an oval with the cube's own blue over its top, `lip` higher up. */
const MOUTHS: Readonly<Record<Mood, readonly [width: number, height: number, lip?: number]>> = {
  calm: [0.24, 0.19, 0.065],
  eager: [0.26, 0.22, 0.1],
  flying: [0.34, 0.24, 0.12],
  happy: [0.4, 0.42, 0.23],
  scared: [0.15, 0.17],
  squeezed: [0.24, 0.06],
  dizzy: [0.12, 0.1],
};
const CHIN = 0.35;

/** Ovals on a face that is one unit square, measured from its middle. */
export function faceOf(expression: Expression): Stamp[] {
  return [...mouth(expression), ...eye(expression, -1), ...eye(expression, 1)];
}

function mouth({ mood, gaze }: Expression): Stamp[] {
  const [size, height, lip] = MOUTHS[mood];
  const oval = { x: gaze.x * 0.06, y: CHIN - height / 2, size, height, tint: ink };
  if (lip === undefined) return [{ ...oval, y: 0.29 }];
  const tongue = { ...oval, y: CHIN - 0.08, size: 0.2, height: 0.1, tint: '#ff8fa3' };
  const cover = { ...oval, y: oval.y - lip, size: size * 1.6, tint: COLOURS.cube };
  return [oval, cover, ...(mood === 'happy' ? [tongue] : [])];
}

function eye({ mood, gaze, time, isBlinking }: Expression, side: number): Stamp[] {
  const x = side * EYE_GAP + gaze.x * 0.045;
  const y = EYE_LEVEL + gaze.y * 0.03;
  const stroke = (right: number, down: number, turn: number, size = 0.24): Stamp => ({
    x: x + right,
    y: y + down,
    size,
    height: 0.085,
    turn,
    tint: ink,
  });
  if (mood === 'happy') return [stroke(-0.065, 0, -0.8), stroke(0.065, 0, 0.8)];
  if (mood === 'squeezed') return [stroke(0, -0.05, -side / 2), stroke(0, 0.05, side / 2)];
  if (isBlinking) return [stroke(0, 0.03, 0, 0.32)];

  const height = mood === 'scared' ? 0.52 : mood === 'flying' ? 0.38 : 0.44;
  const roll = time * 14 * side;
  const look = mood === 'dizzy' ? { x: Math.cos(roll), y: Math.sin(roll) } : gaze;
  const pupil = { x: x + look.x * 0.075, y: y + look.y * 0.1 };
  const size = mood === 'scared' || mood === 'dizzy' ? 0.12 : 0.19;
  return [
    { x, y, size: 0.44, height: height + 0.07, tint: ink },
    { x, y, size: 0.37, height, tint: white },
    { ...pupil, size, height: size * 1.2, tint: ink },
    { x: pupil.x + size / 5, y: pupil.y - size / 4, size: size / 3, tint: white },
  ];
}
