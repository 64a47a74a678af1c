import { html, nothing, type SVGTemplateResult, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf, type Cell } from '../../../src/core/model/index.js';
import { stepper } from './fields.js';
import { LevelsEditor, type Named } from './levels-editor.js';

const EMPTY = '.';
const START = 'S';
const EXIT = 'E';
const LEAST_SIDE = 2;
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface GridLevel extends Named {
  readonly grid: readonly string[];
}

export interface Tile {
  readonly name: string;
  /** In a box of 24 × 24. */
  readonly art?: SVGTemplateResult;
  /** A level has one, so painting it moves it. */
  readonly single?: boolean;
}

export const picture = (art: SVGTemplateResult | undefined): unknown =>
  art ? html`<svg viewBox="0 0 24 24" aria-hidden="true">${art}</svg>` : nothing;

/** Paints a grid with a pointer or the keys, and shows what the game's own solver makes of it. */
export abstract class GridEditor<Level extends GridLevel> extends LevelsEditor<Level> {
  @state() private brush = '#';
  @state() private cursor: Cell = { x: 0, y: 0 };
  #drag: { tile: string; last: Cell } | undefined;

  protected override readonly files = { label: 'Open a file', accept: '.txt,.json,.csv,.tsv' };
  protected override readonly mostLevels = 500;
  protected abstract readonly tiles: Readonly<Record<string, Tile>>;
  protected abstract readonly mostSide: number;

  /** The level's par, in words. Throws when it has none. */
  protected abstract solve(level: Level, signal: AbortSignal): string | Promise<string>;

  /** What is drawn over the board, in a box with one unit to a cell. */
  protected abstract renderSolution(): unknown;

  protected override async checkLevel(level: Level, signal: AbortSignal): Promise<string> {
    const tiles = level.grid.join('');
    if (!tiles.includes(START)) throw new Error('Paint a start.');
    if (!tiles.includes(EXIT)) throw new Error('Paint an exit.');
    try {
      return await this.solve(level, signal);
    } catch (cause) {
      throw new Error(messageOf(cause).replace(/^Level, row/, 'Row'), { cause });
    }
  }

  get #size(): { width: number; height: number } {
    const { grid } = this.level;
    return { width: grid[0]?.length ?? 0, height: grid.length };
  }

  #setGrid(grid: readonly string[], gesture?: unknown): void {
    if (grid.join() !== this.level.grid.join()) this.editLevel({ grid } as Partial<Level>, gesture);
  }

  #resize(width: number, height: number): void {
    const { grid } = this.level;
    this.#setGrid(
      Array.from({ length: height }, (_, y) =>
        (grid[y] ?? '').padEnd(width, EMPTY).slice(0, width),
      ),
    );
  }

  #paint({ x, y }: Cell, tile: string, gesture?: unknown): void {
    const rows = this.level.grid.map((row) =>
      this.tiles[tile]?.single ? row.replaceAll(tile, EMPTY) : row,
    );
    this.#setGrid(
      rows.map((row, index) => (index === y ? row.slice(0, x) + tile + row.slice(x + 1) : row)),
      gesture,
    );
  }

  /** Painting a tile over itself rubs it out. */
  #tileFor({ x, y }: Cell): string {
    return this.level.grid[y]?.[x] === this.brush ? EMPTY : this.brush;
  }

  #nearest(x: number, y: number): Cell {
    const { width, height } = this.#size;
    const within = (value: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(value)));
    return { x: within(x, width), y: within(y, height) };
  }

  #cellAt({ clientX, clientY, currentTarget }: PointerEvent): Cell {
    const box = (currentTarget as Element).getBoundingClientRect();
    const side = box.width / this.#size.width;
    return this.#nearest((clientX - box.left) / side, (clientY - box.top) / side);
  }

  #onDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.cursor = this.#cellAt(event);
    this.#drag = { tile: this.#tileFor(this.cursor), last: this.cursor };
    this.#paint(this.cursor, this.#drag.tile, this.#drag);
  }

  #onMove(event: PointerEvent): void {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    const [from, to] = [drag.last, this.#cellAt(event)];
    // A quick drag skips cells between two events.
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Cell): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      this.#paint({ x: along('x'), y: along('y') }, drag.tile, drag);
    }
    drag.last = to;
  }

  #onKey(event: KeyboardEvent, cell: Cell): void {
    const step = STEPS[event.key];
    if (step) {
      const { x, y } = (this.cursor = this.#nearest(cell.x + step[0], cell.y + step[1]));
      this.querySelectorAll<HTMLElement>('[role=gridcell]')[y * this.#size.width + x]?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#paint(cell, this.#tileFor(cell));
    } else {
      return;
    }
    event.preventDefault();
  }

  #renderRow(row: string, y: number): TemplateResult {
    const cursor = this.#nearest(this.cursor.x, this.cursor.y);
    const cells = Array.from(row, (sign, x) => {
      const tile = this.tiles[sign];
      return html`<div
        role="gridcell"
        tabindex=${x === cursor.x && y === cursor.y ? 0 : -1}
        aria-label="Row ${y + 1}, column ${x + 1}: ${tile?.name}"
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, { x, y })}
      >
        ${picture(tile?.art)}
      </div>`;
    });
    return html`<div role="row">${cells}</div>`;
  }

  protected override renderLevel(): TemplateResult {
    const { width, height } = this.#size;
    const sides = [LEAST_SIDE, this.mostSide] as const;
    return html`
      <div class="row spread">
        ${stepper('Columns', width, sides, (columns) => this.#resize(columns, height))}
        ${stepper('Rows', height, sides, (rows) => this.#resize(width, rows))}
      </div>
      <div class="palette" role="radiogroup" aria-label="Tile to paint">
        ${Object.entries(this.tiles).map(
          ([sign, { name, art }]) =>
            html`<label title=${name}
              ><input
                type="radio"
                name="brush"
                aria-label=${name}
                .checked=${sign === this.brush}
                @change=${() => (this.brush = sign)}
              />${picture(art)}</label
            >`,
        )}
      </div>
      <p class="hint">Painting: <b>${this.tiles[this.brush]?.name}</b>. Repaint to rub out.</p>
      <div class="board" style="--columns: ${width}; --rows: ${height}">
        <div
          role="grid"
          aria-label="Board. Arrow keys move, and Enter paints."
          @pointerdown=${(event: PointerEvent) => this.#onDown(event)}
          @pointermove=${(event: PointerEvent) => this.#onMove(event)}
          @lostpointercapture=${(event: PointerEvent) => {
            if (event.target === event.currentTarget) this.#drag = undefined;
          }}
        >
          ${this.level.grid.map((row, y) => this.#renderRow(row, y))}
        </div>
        <svg class="solution" viewBox="0 0 ${width} ${height}" aria-hidden="true">
          ${this.renderSolution()}
        </svg>
      </div>
    `;
  }
}
