import { Wording } from '../language/index.js';
import { AttributeReader, type Failure, type GameDetail } from '../model/index.js';
import type { Host } from '../runtime/index.js';
import { findContentSource } from './content-source.js';
import { EventQueue } from './events.js';
import type { GameAttributes } from './game-attributes.js';
import { closestAbove } from './page-watcher.js';
import type { Shell } from './shell.js';
import type { TagScreen } from './tag-screen.js';

/** What only the tag's own class can answer. */
export interface HostHooks {
  standing(): Omit<GameDetail, 'game'>;
  options(read: AttributeReader): unknown;
  fail(failure: Failure): void;
}

export function createHost(
  element: GameAttributes,
  shell: Shell,
  screen: TagScreen,
  hooks: HostHooks,
): Host {
  const { tag, title, tagline } = shell;
  const events = new EventQueue(element, () => ({ game: tag, ...hooks.standing() }));
  const warn: Host['warn'] = (code, message) => {
    queueMicrotask(() => events.fire({ type: 'game-error', code, message, fatal: false }));
  };
  const read = new AttributeReader((message) => warn('attribute', message));
  return {
    tag,
    attributes: element,
    read,
    warn,
    screen,
    wording: new Wording({ title, tagline }, () => languageOf(element, shell)),
    options: () => hooks.options(read),
    fire: (...reports) => events.fire(...reports),
    fail: (failure) => hooks.fail(failure),
  };
}

function languageOf(element: GameAttributes, { builtInLanguage }: Shell): string {
  if (builtInLanguage && !element.lang && !findContentSource(element)) return builtInLanguage;
  return closestAbove(element, '[lang]')?.getAttribute('lang') ?? 'en';
}
