/** The core's controls, laid out around the `playfield` that the scene fills. */
import { css, html, type TemplateResult } from 'lit';
import {
  expandButton,
  hintButton,
  levelHudStyles,
  levelsButton,
  levelStyles,
  muteButton,
  onwardButton,
  parCount,
  pauseButton,
  redoButton,
  toastMessage,
  topBar,
  undoButton,
  type Tally,
} from '../../core/hud/index.js';
import { parOf } from './rules/index.js';
import type { TrackContext } from './spec.js';

type Context = TrackContext<
  'session' | 'screen' | 'commands' | 'dialogs' | 'messages' | 't' | 'text'
>;

/** `isOver`: the level is won, and its panel closed. */
export function hud(context: Context, isOver: boolean): TemplateResult {
  const tip = html`<p class="tip" part="message">${context.t('tip')}</p>`;
  return html`
    ${topBar(context, [levelsButton(context), pauseButton(context)], expandButton(context))}
    <div class="playfield"></div>
    <div class="notice">${isOver ? onwardButton(context) : (toastMessage(context) ?? tip)}</div>
    <div class="cluster history">${undoButton(context)} ${redoButton(context)}</div>
    ${parCount(context, tallyOf(context))}
    <div class="cluster help">${hintButton(context, { silent: true })} ${muteButton(context)}</div>
  `;
}

export function tallyOf({ t, session }: TrackContext<'t' | 'session'>): Tally {
  return { label: t('moves'), count: session.state.moves.length, par: parOf(session.level) };
}

export const styles = [
  levelStyles,
  levelHudStyles,
  css`
    .hud {
      grid-template:
        'menus level corner' auto
        'field field field' minmax(0, 1fr)
        'notice notice notice' 48px
        'history count help' auto / 94px minmax(0, 1fr) 94px;
      gap: 4px;
      padding: 10px;
    }
    .count {
      grid-area: count;
      place-self: center;
    }
    .count div {
      padding: 0 6px;
    }
    .count dt {
      font-size: 12px;
      white-space: nowrap;
    }
    .help {
      grid-area: help;
      place-self: end;
    }
  `,
];
