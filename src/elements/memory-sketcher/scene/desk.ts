import type { Job } from '../../../core/model/index.js';
import { asBackdrop, flat, Kit, wash, type Pen } from '../../../core/stage/index.js';
import { Group, Mesh } from 'three';
import { lit } from './lamp.js';
import {
  brush,
  coffee,
  eraser,
  paintBox,
  paper,
  pencil,
  ruler,
  succulent,
  type Prop,
} from './props.js';
import { SHEET_HEIGHT, SHEET_MIDDLE, SHEET_WIDTH } from './sheet.js';
import { surface, woodTexture } from './textures.js';

type Placed = readonly [prop: Prop, x: number, z: number, degrees: number, up?: number];

const DESK_SIZE = 16;
const WOOD_TILE = 2;
const DESK_LEVEL = -0.012;
/** The side of the square round the paper that has baked shadows. */
const SHADED_SIZE = 4;
const SHADE_PIXELS = 768;

/** From the paper's middle. Those at the sides show in landscape, and those at the ends in portrait. */
const STILL_LIFE: readonly Placed[] = [
  [paper(SHEET_WIDTH, SHEET_HEIGHT, 0xead9b8), 0.004, 0.004, 2.6],
  [paper(SHEET_WIDTH, SHEET_HEIGHT, 0xf7efde), 0, 0.003, -1.3, 0.004],
  [paintBox, -0.82, 0.06, 81],
  [brush, -0.645, 0.1, -95],
  [succulent, -1.06, -0.22, 0],
  [eraser, -1.08, 0.2, 28],
  [coffee, 0.83, -0.25, -52],
  [pencil(0xe5484d, 0.42), 0.85, 0.035, 14],
  [pencil(0xf7b52d, 0.38), 0.87, 0.085, 9],
  [pencil(0x3fa45b, 0.46), 0.93, 0.135, 3],
  [paper(0.22, 0.22, 0xffe27a), -1.42, 0.12, -12],
  [ruler, -0.16, -0.675, 3],
  [pencil(0x8659d6, 0.56), 0.2, 0.635, 2],
];

/** All that never moves: the wood, what lies on it, and their shadows, in three draw calls. */
export function* buildDesk(): Job<Group> {
  const { x, z } = SHEET_MIDDLE;
  const wood = lit({ map: woodTexture() }).layOnGround(
    x + WOOD_TILE / 2,
    z + WOOD_TILE / 2,
    WOOD_TILE,
  );
  const top = asBackdrop(new Mesh(flat(DESK_SIZE), wood));
  top.position.y = -0.002;
  top.renderOrder = 1; // After the paper, which hides much of it.

  const shadows = surface('shadows', SHADE_PIXELS, bakeShadows);
  // Past its edge the texture goes on in its last colour, which is the dark of the room.
  const veil = lit({ map: shadows, transparent: true, depthWrite: false });
  const shade = new Mesh(flat(DESK_SIZE), veil.layOnGround(x, z, SHADED_SIZE));
  shade.position.y = -0.001;

  const kit = new Kit();
  for (const [{ build }, across, down, degrees, up = 0] of STILL_LIFE) {
    kit.group([across, up, down], [0, (degrees * Math.PI) / 180, 0], () => build(kit));
    yield;
  }
  const desk = new Group().add(top, shade, new Mesh(kit.toGeometry(), lit()));
  desk.position.set(x, DESK_LEVEL, z);
  return desk;
}

function* bakeShadows(pen: Pen): Job<void> {
  const lamp = pen.createRadialGradient(0.47, 0.46, 0.12, 0.5, 0.5, 0.49);
  wash(pen, lamp, { 0: 'rgb(52 22 4 / 0)', 1: 'rgb(52 22 4 / 0.55)' });

  const pixelsAUnit = SHADE_PIXELS / SHADED_SIZE;
  pen.shadowColor = 'rgb(40 16 2 / 0.6)';
  for (const [{ footprint, round }, x, z, degrees] of STILL_LIFE) {
    const [length, width, height] = footprint;
    // The shape is drawn off the canvas, so that only its blurred shadow falls on it.
    pen.setTransform(pixelsAUnit, 0, 0, pixelsAUnit, -SHADE_PIXELS / 2, SHADE_PIXELS / 2);
    pen.shadowOffsetX = SHADE_PIXELS + height * 0.45 * pixelsAUnit;
    pen.shadowOffsetY = height * 0.45 * pixelsAUnit;
    pen.shadowBlur = 3 + height * 0.5 * pixelsAUnit;
    pen.translate(x, z);
    pen.rotate((-degrees * Math.PI) / 180);
    pen.fillStyle = '#000';
    pen.beginPath();
    pen.roundRect(-length / 2, -width / 2, length, width, round ? width / 2 : 0);
    pen.fill();
    yield;
  }
}
