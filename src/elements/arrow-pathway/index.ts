import { css, html } from 'lit';
import { define, SeededElement, type EventsWith, type Shell } from '../../core/element/index.js';
import type { ArrowPathwayFigures, ArrowPathwayState } from './content/format.js';
import { card } from './locales/card.js';

export type * from './content/format.js';
export type ArrowPathwayEventMap = EventsWith<ArrowPathwayFigures>;

const shell: Shell = {
  tag: 'arrow-pathway',
  card,
  emblem: html`
    <svg viewBox="0 0 120 90" stroke="#1c1230" stroke-width="3" stroke-linejoin="round">
      <path d="M4 62h52v24H4zM88 62h28v24H88z" fill="#547" />
      <path d="M12 28h34v34H12z" fill="#1e90ff" />
      <path d="M92 44 76 59v-9H60V38h16v-9z" fill="#ff0" />
      <g stroke-linecap="round">
        <path d="M24 41v3m13-3v3" stroke="#fff" stroke-width="11" />
        <path d="M26 42v1m13-1v1" stroke-width="5" />
      </g>
    </svg>
  `,
  theme: css`
    .frame {
      --theme-accent: #0a6fd6;
      --theme-text: #2b1d45;
      --theme-surface: #fff5e8;
      --dark-surface: #251a3d;
      --dark-text: #fff4e2;
      --theme-backdrop: repeating-conic-gradient(#ffdab9 0 25%, #ffcfa6 0 50%) 50% / 96px 96px;
    }
  `,
  importLocales: () => import('./locales/load.js'),
  importGame: () => import('./game.js'),
};

/**
 * A platform puzzle: place arrows, press GO, and a cube follows them to the door.
 *
 * @tagname arrow-pathway
 */
export class ArrowPathway extends SeededElement<ArrowPathwayEventMap, ArrowPathwayState> {
  constructor() {
    super(shell);
  }
}

define(shell.tag, ArrowPathway);

declare global {
  interface HTMLElementTagNameMap {
    'arrow-pathway': ArrowPathway;
  }
}
