import type { Camera, Object3D, Scene, WebGLRenderer } from 'three';
import type { Job, Point } from '../model/index.js';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** What the HUD leaves free: the box of its `.playfield` element, else the whole stage. */
  readonly field: Box;
}

export interface Frame {
  /** Since the frame before. 0 for a still. */
  readonly seconds: number;
  /**
   * How strongly to play idle flourishes, from 1 down to 0 a few seconds after the last input.
   * Always 0 under reduced motion and on a device that cannot keep up.
   */
  readonly liveliness: number;
}

export const STILL: Frame = { seconds: 0, liveliness: 0 };

export const BACKDROP_LAYER = 1;

/** Marks what lies behind the game, and gives way to a host's `--game-backdrop`. */
export function asBackdrop<Thing extends Object3D>(thing: Thing): Thing {
  thing.layers.set(BACKDROP_LAYER);
  return thing;
}

/** Something that the shared renderer can draw. */
export interface Picture {
  readonly scene: Scene;
  readonly camera: Camera;
  /** For what the scene needs drawn first, such as its shadows. */
  beforeDraw?(renderer: WebGLRenderer): void;
  /** Set by the stage, where the host's own backdrop is to show through. */
  isBare?: boolean;
}

/** A game's scene, as the stage drives it. */
export interface View extends Picture {
  resize(viewport: Viewport): void;
  /** Runs before every draw, after the tweens. Return true to be given another frame. */
  update?(frame: Frame): boolean;
  /** Frames are slow, even at a lower resolution: give up what is costly. Called once. */
  simplify?(): void;
  /** Builds the rest of what the first frame shows, while the graphics get ready for what is there. */
  prepare?(): Job<void>;
}
