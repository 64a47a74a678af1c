/** Marks that tell the player where to go. */
import type { Cell } from '../../../core/model/index.js';
import type { Slide } from '../rules/slide.js';
import type { GlowLayer } from './glow-layer.js';
import { COLOURS } from './palette.js';
import { angleOf, spotOnStep } from './path.js';
import { BLOCK_HEIGHT } from './shapes.js';

const colour = COLOURS.hint;

function drawChevron(glows: GlowLayer, slide: Slide, step: number, strength: number): void {
  const { at, heading } = spotOnStep(slide, step, 0.72);
  glows.add({
    shape: 'chevron',
    at,
    height: 0.12,
    size: 1,
    angle: angleOf(heading),
    colour,
    strength,
  });
}

/** A run of chevrons along the way that the hinted move takes, and a ring where it stops. */
export function drawHint(glows: GlowLayer, slide: Slide, time: number): void {
  for (const step of slide.visits.keys())
    drawChevron(glows, slide, step, 0.75 + 0.25 * Math.cos(time * 7 - step * 1.1));
  glows.add({ shape: 'ring', at: slide.to, size: 1.05, colour, strength: 0.6, detail: 0.016 });
}

/** A faint chevron beside the ball for each way that it can roll. */
export function drawWays(glows: GlowLayer, ways: readonly Slide[], time: number): void {
  for (const slide of ways) drawChevron(glows, slide, 0, 0.45 + 0.2 * Math.cos(time * 5));
}

export function drawCursor(glows: GlowLayer, at: Cell): void {
  glows.add({ shape: 'frame', at, height: BLOCK_HEIGHT / 2, size: 1.2, colour });
}
