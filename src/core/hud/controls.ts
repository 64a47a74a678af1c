/** The controls that every HUD has. Each game places them. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameContext } from '../runtime/index.js';
import { iconButton, type ButtonPlan } from './button.js';
import { ICONS } from './icons.js';

/** Changes to a standard button, such as another label or class. */
type Changes = Partial<ButtonPlan>;

export function pauseButton(context: GameContext): TemplateResult {
  return iconButton({
    label: context.t('pause'),
    icon: ICONS.pause,
    onClick: () => context.pause(),
  });
}

export function muteButton(context: GameContext): TemplateResult {
  const { muted, t } = context;
  return iconButton({
    label: t(muted ? 'unmute' : 'mute'),
    icon: muted ? ICONS.muted : ICONS.sound,
    onClick: () => context.toggleMuted(),
  });
}

export function expandButton(context: GameContext): TemplateResult {
  const name = context.expanded ? 'collapse' : 'expand';
  return iconButton({
    label: context.t(name),
    icon: ICONS[name],
    onClick: () => context.toggleExpanded(),
  });
}

export function undoButton(
  { t, session, commands }: GameContext,
  changes?: Changes,
): TemplateResult {
  return iconButton({
    label: t('undo'),
    icon: ICONS.undo,
    disabled: !session.canUndo,
    onClick: commands.undo,
    ...changes,
  });
}

export function redoButton(
  { t, session, commands }: GameContext,
  changes?: Changes,
): TemplateResult {
  return iconButton({
    label: t('redo'),
    icon: ICONS.redo,
    disabled: !session.canRedo,
    onClick: commands.redo,
    ...changes,
  });
}

/** Nothing at all under `max-hints="0"`. */
export function hintButton(
  { t, session, commands }: GameContext,
  changes?: Changes,
): TemplateResult | undefined {
  if (session.hintLimit === 0) return undefined;
  const count = Number.isFinite(session.hintsLeft) ? session.hintsLeft : undefined;
  const name = changes?.label ?? t('hint');
  return iconButton({
    icon: ICONS.hint,
    badge: count,
    disabled: !session.canHint,
    onClick: commands.hint,
    ...changes,
    label: count === undefined ? name : `${name} (${t('hintsLeft', { count })})`,
  });
}

/** What `messages.show()` last said, while it lasts. */
export function toastMessage({ messages: { toast } }: GameContext): unknown {
  return toast && keyed(toast, html`<p class="message" part="message">${toast}</p>`);
}
