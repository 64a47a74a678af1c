/** The controls that every HUD has. Each game places them. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { iconButton, type ButtonPlan } from './button.js';
import type { HudContext } from './context.js';
import { ICONS } from './icons.js';

type Context = HudContext<'t' | 'session' | 'commands'>;

/** Changes to a standard button, such as another label or class. */
type Changes = Partial<ButtonPlan>;

export function pauseButton({ t, commands }: HudContext<'t' | 'commands'>): TemplateResult {
  return iconButton({ label: t('pause'), icon: ICONS.pause, onClick: commands.pause });
}

export function muteButton({ t, screen }: HudContext<'t' | 'screen'>): TemplateResult {
  return iconButton({
    label: t(screen.muted ? 'unmute' : 'mute'),
    icon: screen.muted ? ICONS.muted : ICONS.sound,
    onClick: () => screen.toggleMuted(),
  });
}

export function expandButton({ t, screen }: HudContext<'t' | 'screen'>): TemplateResult {
  const name = screen.expanded ? 'collapse' : 'expand';
  return iconButton({ label: t(name), icon: ICONS[name], onClick: () => screen.toggleExpanded() });
}

export function undoButton({ t, session, commands }: Context, changes?: Changes): TemplateResult {
  return iconButton({
    label: t('undo'),
    icon: ICONS.undo,
    disabled: !session.canUndo,
    onClick: commands.undo,
    ...changes,
  });
}

export function redoButton({ t, session, commands }: Context, changes?: Changes): TemplateResult {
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
  { t, session, commands }: Context,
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
export function toastMessage({ messages: { toast } }: HudContext<'messages'>): unknown {
  return toast && keyed(toast, html`<p class="message" part="message">${toast}</p>`);
}
