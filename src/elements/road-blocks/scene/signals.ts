import { clamp, findTiles, type Cell, type Grid } from '../../../core/model/index.js';
import { tileOn } from '../rules/tiles.js';
import { GlowLayer } from './glow-layer.js';
import { TILE_LOOKS, tilesWhere } from './tiles.js';

const SWITCHING_SECONDS = 0.16;
const LIT_TILES = tilesWhere(({ lights }) => lights);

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
    const board = { lasers: this.#lasers, portals: this.#portals };
    this.glows.clear();
    for (const at of this.#cells) {
      const lights = TILE_LOOKS[tileOn(this.#grid, at)].lights?.(board) ?? [];
      for (const light of lights) this.glows.add({ ...light, at });
    }
  }
}
