import { DoubleSide, Vector3 } from 'three';
import { clamp, lerp, Random, range } from '../../../core/model/index.js';
import {
  Copies,
  easeIn,
  easeInOut,
  flat,
  Painting,
  type Paint,
} from '../../../core/stage/index.js';
import { WIDEST_INK } from '../rules/ink.js';
import type { Drawing } from '../rules/strokes.js';
import { lit } from './lamp.js';
import { COLOURS, SHEET, SHEET_HEIGHT, SHEET_MIDDLE, SHEET_WIDTH } from './sheet.js';

const PIXELS = 512;
const FACETS = 15;
const CREASES = 14;
/** The share of the animation spent crumpling; the rest is the throw. */
const CRUMPLING = 0.68;
const FARTHEST = Math.hypot(SHEET_WIDTH, SHEET_HEIGHT) / 2;

/** A copy of the sheet, with the drawing on it, that is screwed into a ball and thrown off the desk. */
export class Crumple extends Copies<Paint> {
  /** Each vertex where it lies flat, and how far the creases push it. */
  #vertices: { x: number; z: number; push: Vector3 }[] = [];

  constructor(private readonly paper: Painting) {
    super(
      flat(SHEET_WIDTH, SHEET_HEIGHT, FACETS),
      lit({ map: paper, side: DoubleSide, isFaceted: true }),
      1,
    );
  }

  /** Once, before it is first used. */
  crease(): void {
    const random = new Random('creases');
    const creases = range(CREASES).map((index) => {
      const [angle, frequency] = [random.between(0, Math.PI), random.between(1.2, 2 + index / 2)];
      const way = new Vector3(random.between(-0.6, 0.6), 1, random.between(-0.6, 0.6)).setLength(
        0.1 / frequency,
      );
      return {
        across: Math.cos(angle) * frequency,
        down: Math.sin(angle) * frequency,
        phase: random.next(),
        way,
      };
    });
    const position = this.mesh.geometry.getAttribute('position');
    const uv = this.mesh.geometry.getAttribute('uv');
    this.#vertices = range(position.count).map((vertex) => {
      // Off the grid, or the facets would show its rows; but the sheet keeps its straight edges.
      const scattered = (value: number, side: number): number =>
        Math.abs(value) > side * 0.499
          ? value
          : value + (random.between(-0.38, 0.38) * side) / FACETS;
      const [x, z] = [
        scattered(position.getX(vertex), SHEET_WIDTH),
        scattered(position.getZ(vertex), SHEET_HEIGHT),
      ];
      uv.setXY(vertex, 0.5 + x / SHEET_WIDTH, 0.5 - z / SHEET_HEIGHT);
      const push = new Vector3(
        random.between(-1, 1),
        random.between(-1.4, 1.4),
        random.between(-1, 1),
      ).multiplyScalar(0.02);
      // A triangle wave is flat between sharp ridges, as creased paper is.
      for (const { across, down, phase, way } of creases)
        push.addScaledVector(
          way,
          2 * Math.abs(((x * across + z * down + phase + 20) % 1) - 0.5) - 0.5,
        );
      return { x, z, push };
    });
    uv.needsUpdate = true;
  }

  begin(strokes: Drawing): void {
    const { material } = this.mesh;
    if (material.map !== this.paper) material.map?.dispose();
    material.map = new Painting(PIXELS, PIXELS, (pen) => {
      pen.scale(PIXELS, PIXELS);
      pen.drawImage(this.paper.image, 0, 0, 1, 1);
      pen.scale(1 / SHEET_WIDTH, 1 / SHEET_HEIGHT);
      pen.translate(-SHEET.left, -SHEET.top);
      pen.strokeStyle = `#${COLOURS.ink.toString(16)}`;
      pen.lineWidth = WIDEST_INK * 0.85;
      pen.lineCap = pen.lineJoin = 'round';
      for (const stroke of strokes) {
        pen.beginPath();
        for (const [x, y] of stroke) pen.lineTo(x, y);
        pen.stroke();
      }
    });
  }

  /** `progress` runs from 0 to 1. */
  pose(progress: number): void {
    const crushed = easeInOut(clamp(progress / CRUMPLING, 0, 1));
    const thrown = easeIn(clamp((progress - CRUMPLING) / (1 - CRUMPLING), 0, 1));
    // The sheet closes like a fist: wrapped downwards on an ever smaller ball, with its drawing outside.
    const curl = lerp(0.01, 3.6 / FARTHEST, crushed);
    const shrink = lerp(1, 0.6, crushed);
    const creased = Math.sqrt(crushed) * lerp(1.5, 0.95, crushed);
    const position = this.mesh.geometry.getAttribute('position');
    this.#vertices.forEach(({ x, z, push }, vertex) => {
      const radius = Math.hypot(x, z) || 1e-6;
      const spread = (Math.sin(curl * radius) / (curl * radius)) * shrink;
      const drop = ((1 - Math.cos(curl * radius)) / curl) * shrink;
      position.setXYZ(
        vertex,
        x * spread + push.x * creased,
        crushed * 0.12 - drop + push.y * creased,
        z * spread + push.z * creased,
      );
    });
    position.needsUpdate = true;
    this.show([thrown], (ball) => {
      ball.position.set(
        SHEET_MIDDLE.x + thrown * 2.2,
        0.008 + 0.38 * Math.sqrt(crushed) + thrown * 0.3,
        SHEET_MIDDLE.z - thrown * 1.1,
      );
      ball.rotation.set(-thrown * 4, crushed * 0.5, -thrown * 6);
    });
  }
}
