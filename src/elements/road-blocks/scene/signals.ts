import { clamp, findTiles, lerp, tileAt, type Cell, type Grid } from '../../../core/model/index.js';
import { PORTALS, TILE } from '../rules/board.js';
import { GlowLayer } from './glow-layer.js';
import { COLOURS, PORTAL_LOOKS } from './palette.js';
import { BEAM_HEIGHT } from './shapes.js';

const SWITCHING_SECONDS = 0.16;
const LIT_TILES =
  Object.values(TILE)
    .filter((tile) => tile !== TILE.floor && tile !== TILE.wall)
    .join('') + PORTALS;

/** The lights that tell the player how the board stands: exits, portals, switches and lasers. */
export class Signals {
  /** Listed anew only when they change, as a large board has thousands. */
  readonly glows = new GlowLayer();
  lasersOn = true;
  portalsOpen = true;
  /** How far each has faded towards those, from 0 to 1. */
  #lasers = 1;
  #portals = 1;
  #grid: Grid = [];
  #cells: readonly Cell[] = [];

  open(grid: Grid): void {
    this.#grid = grid;
    this.#cells = findTiles(grid, LIT_TILES);
    this.#draw();
  }

  /** Returns whether they are still changing. */
  advance(seconds: number): boolean {
    const step = seconds / SWITCHING_SECONDS;
    const lasers = clamp(this.#lasers + (this.lasersOn ? step : -step), 0, 1);
    const portals = clamp(this.#portals + (this.portalsOpen ? step : -step), 0, 1);
    if (lasers !== this.#lasers || portals !== this.#portals) {
      [this.#lasers, this.#portals] = [lasers, portals];
      this.#draw();
    }
    return this.#lasers !== Number(this.lasersOn) || this.#portals !== Number(this.portalsOpen);
  }

  #draw(): void {
    const { glows } = this;
    glows.clear();
    for (const at of this.#cells) {
      const tile = tileAt(this.#grid, at) ?? TILE.floor;
      const portal = PORTAL_LOOKS[tile];
      if (portal) {
        glows.add({
          shape: 'portal',
          at,
          size: 2,
          colour: portal.colour,
          detail: portal.sides + this.#portals / 2,
        });
      } else if (tile === TILE.exit) {
        glows.add({ shape: 'exit', at, size: 3, colour: COLOURS.exit });
      } else if (tile === TILE.start) {
        glows.add({
          shape: 'ring',
          at,
          size: 0.55,
          colour: COLOURS.ball,
          strength: 0.25,
          detail: 0.012,
        });
      } else if (tile === TILE.switch) {
        glows.add({
          shape: 'switch',
          at,
          size: 1.8,
          colour: COLOURS.switch,
          strength: lerp(1, 0.3, this.#portals),
        });
      } else if (tile === TILE.laser || tile === TILE.timedLaser) {
        const [colour, live] =
          tile === TILE.laser ? [COLOURS.laser, 1] : [COLOURS.timedLaser, this.#lasers];
        glows.add({ shape: 'pool', at, size: 2, colour, strength: lerp(0.06, 0.4, live) });
        // A dial on the floor tells a timed laser from a steady one without its colour.
        if (tile === TILE.timedLaser)
          glows.add({ shape: 'ring', at, size: 0.75, colour, strength: 0.7, detail: 0.014 });
        glows.add({ shape: 'laser', at, height: BEAM_HEIGHT, size: 1.5, colour, detail: live });
      } else {
        glows.add({ shape: 'pool', at, size: 1.7, colour: COLOURS.spring, strength: 0.24 });
      }
    }
  }
}
