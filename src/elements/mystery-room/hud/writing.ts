/** An author's words as they are shown. They are text and maths, and never markup. */
import type { RoomContext } from '../spec.js';
import { extras } from './extras.js';

export function typeset(words: string): unknown {
  return extras.maths?.typeset(words) ?? words;
}

export function flatten(words: string): string {
  return extras.maths?.flatten(words) ?? words;
}

/** Shows those of these sentences that there are, as one message. */
export function say(
  { messages }: RoomContext<'messages'>,
  ...sentences: (string | false | undefined)[]
): void {
  const words = sentences.filter(Boolean).join(' ');
  messages.show(words);
  if (flatten(words) !== words) messages.announce(flatten(words));
}

/** For a box that scrolls. A dialog would take the arrow keys to walk its buttons. */
export function keepArrows(event: KeyboardEvent): void {
  if (/^Arrow(Up|Down)$/.test(event.key) && event.target === event.currentTarget)
    event.stopPropagation();
}
