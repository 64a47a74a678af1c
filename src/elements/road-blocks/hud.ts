import { html, nothing, type TemplateResult } from 'lit';
import { iconButton, textButton } from '../../core/hud/button.js';
import {
  expandButton,
  hintButton,
  muteButton,
  pauseButton,
  redoButton,
  toastMessage,
  undoButton,
} from '../../core/hud/controls.js';
import { ICONS } from '../../core/hud/icons.js';
import { levelsButton } from '../../core/hud/levels/level-menu.js';
import { onwardButton, winPanel } from '../../core/hud/levels/win-panel.js';
import type { Dialog } from '../../core/runtime/dialogs.js';
import { parOf } from './level.js';
import { isDaily } from './seed.js';
import type { RoadContext } from './spec.js';
import type { Tip } from './tips.js';

export interface HudState {
  /** The exit can no longer be reached. */
  stuck: boolean;
  tip: Tip | undefined;
  /** The win panel is about to open. */
  celebrating: boolean;
}

export function hud(context: RoadContext, state: HudState): TemplateResult {
  const { t, session, commands } = context;
  const moves = session.state.moves.length;
  const par = parOf(session.level);
  return html`
    <div class="cluster menus">${levelsButton(context)} ${pauseButton(context)}</div>
    <div class="level">
      <p class="level-number">${t('level', { number: session.levelIndex + 1 })}</p>
      <p class="level-name">${subtitle(context)}</p>
    </div>
    <div class="cluster corner">
      ${expandButton(context)}
      ${iconButton({ label: t('retry'), icon: ICONS.restart, onClick: commands.restart })}
    </div>
    <div class="playfield"></div>
    <div class="notice">${notice(context, state)}</div>
    <div class="cluster history">
      ${undoButton(context, { silent: true })} ${redoButton(context, { silent: true })}
    </div>
    <dl class="count">
      <div ?data-over=${moves > par}>
        <dt>${t('moves')}</dt>
        <dd>${moves}</dd>
      </div>
      <div>
        <dt>${t('par')}</dt>
        <dd>${par}</dd>
      </div>
    </dl>
    <div class="cluster help">
      ${hintButton(context, { disabled: !session.canHint || state.stuck, silent: true })}
      ${muteButton(context)}
    </div>
  `;
}

function subtitle({
  t,
  text,
  session: { level },
  options: { seed, difficulty },
}: RoadContext): string {
  if (!level.origin) return text(level.name ?? '');
  return isDaily(seed ?? '') ? `${t('daily')} · ${t(difficulty)}` : t(difficulty);
}

function notice(context: RoadContext, { stuck, tip, celebrating }: HudState): unknown {
  const { t, session, commands, dialogs } = context;
  if (session.won) return celebrating || dialogs.current ? nothing : onwardButton(context);
  if (stuck) {
    const undo = textButton({
      label: t('undo'),
      icon: ICONS.undo,
      kind: 'primary',
      silent: true,
      onClick: commands.undo,
    });
    return html`<div class="message stuck" part="message"><span>${t('stuck')}</span>${undo}</div>`;
  }
  return (
    toastMessage(context) ?? (tip ? html`<p class="tip" part="message">${t(tip)}</p>` : nothing)
  );
}

export function resultPanel(context: RoadContext): Dialog {
  const { t, session } = context;
  return winPanel(context, {
    title: () => t(session.score === 100 ? 'perfect' : 'cleared'),
    figures: () => [
      [t('moves'), session.state.moves.length],
      [t('par'), parOf(session.level)],
    ],
  });
}
