/** An author's words as they are shown. They are text and maths, and never markup. */
import type { RoomContext } from '../spec.js';

export function typeset({ loaded }: RoomContext<'loaded'>, words: string): unknown {
  return loaded.maths?.typeset(words) ?? words;
}

export function flatten({ loaded }: RoomContext<'loaded'>, words: string): string {
  return loaded.maths?.flatten(words) ?? words;
}

/** Shows those of these sentences that there are, as one message. */
export function say(
  context: RoomContext<'messages'>,
  ...sentences: (string | false | undefined)[]
): void {
  const words = sentences.filter(Boolean).join(' ');
  const spoken = flatten(context, words);
  context.messages.show(words);
  if (spoken !== words) context.messages.announce(spoken);
}

/** For a box that scrolls. A dialog would take the arrow keys to walk its buttons. */
export function keepArrows(event: KeyboardEvent): void {
  if (/^Arrow(Up|Down)$/.test(event.key) && event.target === event.currentTarget)
    event.stopPropagation();
}
