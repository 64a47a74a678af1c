/** What is drawn. It is told where things stand, and decides nothing. A tile is one unit wide. */
import { Box3, Mesh, OrthographicCamera, Scene, Vector3 } from 'three';
import { lerp } from '../../core/model/index.js';
import {
  animate,
  cornersOf,
  fitOrthographic,
  geometryOf,
  Paint,
  pulse,
  type Kit,
  type Stage,
  type View,
  type Viewport,
} from '../../core/stage/index.js';
import { TILES } from './rules/index.js';

const COLOURS = { tile: 0x4fa58f, piece: 0xffd25e, pole: 0xf4f1e6, flag: 0xff6b5a };
const HOP_HEIGHT = 0.5;
/** All that must be in sight. */
const BOUNDS = new Box3(new Vector3(0.3, -0.3, -0.5), new Vector3(TILES + 0.7, 1.5, 0.5));

/** A cool sky, and a warm sun from the top left. */
const shade = /* glsl */ `
  vec3 shade(vec3 colour) {
    float sun = max(dot(facing(), normalize(vec3(-2.0, 4.0, 3.0))), 0.0);
    return encoded(colour * (vec3(0.25, 0.3, 0.35) + vec3(0.75, 0.66, 0.55) * sun));
  }
`;

/** A model of many parts takes one draw call. */
const model = (build: (kit: Kit) => void): Mesh =>
  new Mesh(geometryOf(build), new Paint({ light: { shade } }));

function track(kit: Kit): void {
  for (let tile = 1; tile <= TILES; tile++)
    kit.box([0.9, 0.3, 0.9], [tile, -0.15, 0], COLOURS.tile);
}

function piece(kit: Kit): void {
  kit.cylinder([0.1, 0.28, 0.5], [0, 0.25, 0], COLOURS.piece);
  kit.ball(0.2, [0, 0.62, 0], COLOURS.piece);
}

function flag(kit: Kit): void {
  kit.cylinder([0.03, 0.03, 1.4], [0, 0.7, -0.35], COLOURS.pole);
  kit.box([0.5, 0.32, 0.03], [0.28, 1.2, -0.35], COLOURS.flag);
}

export class TrackView implements View {
  readonly scene = new Scene();
  readonly camera = new OrthographicCamera();
  readonly #piece = model(piece);
  readonly #flag = model(flag);

  constructor(private readonly stage: Stage) {
    this.scene.add(model(track), this.#piece, this.#flag);
    this.camera.position.set(2, 6, 12);
    this.camera.lookAt(0, 0, 0);
  }

  resize(viewport: Viewport): void {
    fitOrthographic(this.camera, cornersOf(BOUNDS), viewport);
  }

  place(pieceTile: number, flagTile: number): void {
    this.#piece.position.set(pieceTile, 0, 0);
    this.#flag.position.x = flagTile;
    this.stage.invalidate();
  }

  /** `progress` runs from 0 to 1. */
  hop(from: number, to: number, progress: number): void {
    const height = this.stage.reducedMotion ? 0 : HOP_HEIGHT * pulse(progress);
    this.#piece.position.set(lerp(from, to, progress), height, 0);
  }

  /** Swells the piece for a moment, or squashes it with a negative `amount`. */
  bounce(amount: number): void {
    animate(this.stage, {
      seconds: 0.3,
      ease: pulse,
      update: (swell) => this.#piece.scale.setY(1 + amount * swell),
    });
  }
}
