import { html, nothing, type TemplateResult } from 'lit';
import {
  expandButton,
  hintButton,
  iconButton,
  ICONS,
  levelsButton,
  muteButton,
  onwardButton,
  parCount,
  pauseButton,
  redoButton,
  textButton,
  toastMessage,
  topBar,
  undoButton,
  type Tally,
} from '../../../core/hud/index.js';
import { hintName } from '../rules/index.js';
import { parOf } from '../rules/level.js';
import type { RoadContext } from '../spec.js';
import type { Tip } from './tips.js';

type Context = RoadContext<
  'session' | 'screen' | 'commands' | 'dialogs' | 'messages' | 'options' | 't' | 'text' | 'daily'
>;

export interface HudState {
  /** The exit can no longer be reached. */
  stuck: boolean;
  tip: Tip | undefined;
  /** The level is won, and its panel closed. */
  isOver: boolean;
}

export function hud(context: Context, state: HudState): TemplateResult {
  const { t, session, commands } = context;
  const retry = iconButton({ label: t('retry'), icon: ICONS.restart, onClick: commands.restart });
  const menus = [levelsButton(context), pauseButton(context)];
  return html`
    ${topBar(context, menus, [expandButton(context), context.screen.hides('restart') ? nothing : retry], subtitle(context))}
    <div class="playfield"></div>
    <div class="notice">${notice(context, state)}</div>
    <div class="cluster history">
      ${undoButton(context, { silent: true })} ${redoButton(context, { silent: true })}
    </div>
    ${parCount(context, tallyOf(context))}
    <div class="cluster help">
      ${hintButton(context, { disabled: state.stuck, silent: true }, hintName(session.state))}
      ${muteButton(context)}
    </div>
  `;
}

function subtitle({ t, session, options: { difficulty } }: Context): string | undefined {
  return session.level.origin && t(difficulty);
}

function notice(context: Context, { stuck, tip, isOver }: HudState): unknown {
  const { t, session, commands } = context;
  if (session.won) return isOver ? onwardButton(context) : nothing;
  if (stuck) {
    const undo = textButton({
      label: t('undo'),
      icon: ICONS.undo,
      kind: 'primary',
      silent: true,
      repeats: true,
      onClick: commands.undo,
    });
    return html`<div class="message offer stuck" part="message">
      <span>${t('stuck')}</span>${context.screen.hides('undo') ? nothing : undo}
    </div>`;
  }
  return (
    toastMessage(context) ?? (tip ? html`<p class="tip" part="message">${t(tip)}</p>` : nothing)
  );
}

export function tallyOf({ t, session }: Context): Tally {
  return { label: t('moves'), count: session.state.moves.length, par: parOf(session.level) };
}
