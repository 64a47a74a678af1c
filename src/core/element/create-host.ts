import { AttributeReader } from './attribute-reader.js';
import { findContentSource } from './content-source.js';
import { EventQueue, type GameDetail } from './events.js';
import { Expander } from './expander.js';
import type { Failure } from './failure.js';
import { FocusKeeper } from './focus-keeper.js';
import type { GameAttributes } from './game-attributes.js';
import type { Host } from './host.js';
import { closestAbove } from './page-watcher.js';
import type { Shell } from './shell.js';
import { Wording } from './wording.js';

/** What only the tag's own class can answer. */
export interface HostHooks {
  standing(): Omit<GameDetail, 'game'>;
  options(read: AttributeReader): unknown;
  /** The expanded view has been left. */
  collapsed(): void;
  fail(failure: Failure): void;
}

export function createHost(element: GameAttributes, shell: Shell, hooks: HostHooks): Host {
  const { tag, title, tagline } = shell;
  const part = (selector: string) => (): HTMLElement =>
    element.renderRoot.querySelector(selector) as HTMLElement;
  const frame = part('.frame');
  const surface = part('.stage');
  const focus = new FocusKeeper(element, surface);
  const events = new EventQueue(element, () => ({ game: tag, ...hooks.standing() }));
  const warn: Host['warn'] = (code, message) => {
    queueMicrotask(() => events.fire({ type: 'game-error', code, message, fatal: false }));
  };
  const read = new AttributeReader((message) => warn('attribute', message));
  return {
    tag,
    element,
    read,
    warn,
    frame,
    surface,
    wording: new Wording({ title, tagline }, () => languageOf(element, shell)),
    expander: new Expander(element, frame, () => hooks.collapsed()),
    playerMuted: undefined,
    options: () => hooks.options(read),
    fire: (...reports) => events.fire(...reports),
    claimFocus: () => focus.claim(),
    fail: (failure) => hooks.fail(failure),
  };
}

function languageOf(element: GameAttributes, { builtInLanguage }: Shell): string {
  if (builtInLanguage && !element.lang && !findContentSource(element)) return builtInLanguage;
  return closestAbove(element, '[lang]')?.getAttribute('lang') ?? 'en';
}
