/** What the HUDs of the games on a grid have in common. */
import { html, type TemplateResult } from 'lit';
import type { Cell, Strings } from '../../model/index.js';
import type { HudParts } from '../context.js';

export const boardStrings = {
  par: 'Par',
  perfect: 'Perfect!',
  cleared: 'Level cleared',
  place: 'row {row}, column {column}',
} satisfies Strings;

export type BoardContext = Pick<HudParts<keyof typeof boardStrings>, 't'>;

/** What the player has used, such as moves or arrows, against the fewest that win. */
export interface Tally {
  label: string;
  count: number;
  /** Undefined while it is being worked out, and null where that has been given up. */
  par: number | null | undefined;
}

export function shownPar({ par }: Tally): string | number {
  return par === undefined ? '…' : (par ?? '–');
}

export function parCount({ t }: BoardContext, tally: Tally): TemplateResult {
  return html`
    <dl class="count">
      <div ?data-over=${tally.count > (tally.par ?? Infinity)}>
        <dt>${tally.label}</dt>
        <dd>${tally.count}</dd>
      </div>
      <div>
        <dt>${t('par')}</dt>
        <dd>${shownPar(tally)}</dd>
      </div>
    </dl>
  `;
}

export function placeOf({ t }: BoardContext, { x, y }: Cell): string {
  return t('place', { row: y + 1, column: x + 1 });
}
