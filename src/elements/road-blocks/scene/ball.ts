import { Mesh, SphereGeometry } from 'three';
import { OFFSETS, type Cell, type Direction } from '../../../core/model/index.js';
import type { GlowLayer } from './glow-layer.js';
import { COLOURS } from './palette.js';
import { StudioPaint, type Studio } from './studio.js';

const BALL_RADIUS = 0.37;

export interface BallPose {
  at: Cell;
  /** 1 is full size, and 0 is gone. */
  size?: number;
  heading?: Direction;
  /** Above 0 it is drawn out along its heading; below, squashed against what lies that way. */
  stretch?: number;
}

export class Ball {
  readonly mesh: Mesh;
  #pose: BallPose = { at: { x: 0, y: 0 } };

  constructor(studio: Studio) {
    // Its own glow keeps it white among the walls, whatever the colour of the light.
    const finish = { glow: 0x969ca8, metalness: 0.5, roughness: 0.08, hasClearCoat: true };
    this.mesh = new Mesh(new SphereGeometry(BALL_RADIUS, 48, 32), new StudioPaint(studio, finish));
  }

  pose(pose: BallPose): void {
    this.#pose = pose;
    const { at, size = 1, heading = 'R', stretch = 0 } = pose;
    const way = OFFSETS[heading];
    const along = size * (1 + stretch);
    const across = size / Math.sqrt(1 + stretch);
    const pressed = Math.max(0, -stretch) * 0.75;
    this.mesh.visible = size > 0;
    this.mesh.scale.set(way.x ? along : across, across, way.y ? along : across);
    this.mesh.position.set(at.x + way.x * pressed, BALL_RADIUS * across, at.y + way.y * pressed);
  }

  drawGlow(glows: GlowLayer): void {
    const { at, size = 1 } = this.#pose;
    glows.add({ shape: 'pool', at, size: 2.3, colour: COLOURS.ball, strength: 0.2 * size });
    glows.add({ shape: 'shade', at, size: 0.8 * size, colour: 0, strength: 0.6 });
  }
}
