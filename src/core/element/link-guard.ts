import { closestAbove } from './page-watcher.js';

/** Controls whose own default action a click inside the game still needs. */
const SELF_ACTING = 'a[href], input, label, select, summary, textarea, [slot]';

/** Keeps clicks and drags in a game from acting on a link, label or summary around the tag. */
export function guardAgainstLinks(host: Element, event: Event): void {
  if (!closestAbove(host, 'a[href], label, summary')) return;
  const control = (event.target as Element).closest(SELF_ACTING);
  if (!control || control.contains(host)) event.preventDefault();
}
