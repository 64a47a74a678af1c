import { css, html } from 'lit';
import { define, SeededElement, type EventsWith, type Shell } from '../../core/element/index.js';
import type { RoadBlocksFigures, RoadBlocksState } from './content/format.js';
import { card } from './locales/card.js';

export type * from './content/format.js';
export type RoadBlocksEventMap = EventsWith<RoadBlocksFigures>;

const shell: Shell = {
  tag: 'road-blocks',
  card,
  emblem: html`
    <svg viewBox="0 0 120 100" fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d="M18 20h58v52" stroke="#5cf2c0" stroke-width="3" stroke-dasharray="0 8" />
      <path
        d="M92 9h22v22H92zM7 67h22v22H7zM36 38h22v22H36z"
        fill="#2c3342"
        stroke="#2c3342"
        stroke-width="3"
      />
      <path d="M97 13h12v12H97zM12 71h12v12H12zM41 42h12v12H41z" fill="#4d586e" />
      <circle cx="18" cy="20" r="11" fill="#fff" />
      <circle cx="76" cy="78" r="10" fill="#06251d" stroke="#5cf2c0" stroke-width="3.5" />
    </svg>
  `,
  theme: css`
    .frame {
      --theme-accent: #5cf2c0;
      --theme-text: #eef2fa;
      --theme-surface: #11151f;
      --theme-backdrop: radial-gradient(circle at 50% 40%, #161d2e, #06080d 80%);
    }
  `,
  importLocales: () => import('./locales/load.js'),
  importGame: () => import('./game.js'),
};

/**
 * A sliding puzzle: the ball rolls until it hits a wall, past lasers, springs and portals.
 *
 * @tagname road-blocks
 */
export class RoadBlocks extends SeededElement<RoadBlocksEventMap, RoadBlocksState> {
  constructor() {
    super(shell);
  }
}

define(shell.tag, RoadBlocks);

declare global {
  interface HTMLElementTagNameMap {
    'road-blocks': RoadBlocks;
  }
}
