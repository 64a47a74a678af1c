import { levelTitle, placeOf } from '../../../core/hud/index.js';
import {
  findTiles,
  hasTile,
  isDirection,
  sameCell,
  sizeOf,
  tileAt,
  type Cell,
  type Direction,
} from '../../../core/model/index.js';
import { inTray, placedAt, type Placement } from '../rules/level.js';
import { TILE } from '../rules/tiles.js';
import type { Run } from '../rules/run.js';
import type { ArrowContext } from '../spec.js';

const ARROW_NAMES = { U: 'upArrow', R: 'rightArrow', D: 'downArrow', L: 'leftArrow' } as const;
const TILE_NAMES = Object.keys(TILE) as (keyof typeof TILE)[];

/** Puts the board into words, for a player who uses a screen reader. */
export class Narrator {
  /** The cells that the last run left its trail on. */
  trail: readonly Cell[] = [];

  constructor(private readonly context: ArrowContext<'session' | 't' | 'text'>) {}

  nameOf(arrow: Direction): string {
    return this.context.t(ARROW_NAMES[arrow]);
  }

  describeLevel(par: number | null | undefined): string {
    const { t, session } = this.context;
    const { grid } = session.level;
    const heading = [levelTitle(this.context)];
    const landmarks = findTiles(grid, TILE.start + TILE.exit + TILE.key).map(
      (cell) => `${this.#contents(cell)}, ${placeOf(this.context, cell)}.`,
    );
    if (typeof par === 'number') heading.push(`${t('par')} ${par}`);
    const size = t('board', sizeOf(grid));
    return [`${heading.join(', ')}.`, size, ...landmarks, this.describeTray()].join(' ');
  }

  describeTray(): string {
    const { t, session } = this.context;
    const arrows = [...new Set(session.level.arrows)]
      .filter(isDirection)
      .map((arrow) => ({ arrow, count: inTray(session.level, session.state.plan, arrow) }))
      .filter(({ count }) => count > 0)
      .map(({ arrow, count }) => t('inTray', { arrow: this.nameOf(arrow), count }));
    return arrows.length > 0 ? `${arrows.join('. ')}.` : t('trayEmpty');
  }

  describeCell(cell: Cell): string {
    const isOnTrail = this.trail.some((each) => sameCell(each, cell));
    const trail = isOnTrail ? [this.context.t('onTrail')] : [];
    return [this.#contents(cell), ...trail, placeOf(this.context, cell)].join(', ');
  }

  describePlaced(placement: Placement): string {
    const arrow = this.nameOf(placement.arrow);
    return this.context.t('placed', { arrow, place: placeOf(this.context, placement) });
  }

  /** Where a lost run ended: its last cell on the board. */
  describeEnd({ strides, last, ending }: Run): string {
    const cell = ending === 'fell' ? (strides.at(-1)?.from ?? last) : last;
    return this.context.t('endedAt', { place: placeOf(this.context, cell) });
  }

  #contents(cell: Cell): string {
    const { t, session } = this.context;
    const { grid } = session.level;
    const placed = placedAt(session.state.plan, cell);
    const tile = tileAt(grid, cell) ?? '';
    if (placed) return this.nameOf(placed.arrow);
    if (isDirection(tile)) return t('fixedArrow', { arrow: this.nameOf(tile) });
    if (tile === TILE.exit && hasTile(grid, TILE.key)) return t('lockedExit');
    return t(TILE_NAMES.find((name) => TILE[name] === tile) ?? 'air');
  }
}
