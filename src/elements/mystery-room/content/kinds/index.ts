import { choice } from './choice.js';
import { keypad } from './keypad.js';
import type { Kinds } from './kind.js';
import { typed } from './typed.js';

/** The kinds that every page has. The `escape` feature's `ALL_KINDS` goes on from here. */
export const BASIC_KINDS = {
  typed: { read: typed },
  choice: { read: choice, takesChoices: true },
  keypad: { read: keypad, takesDigits: true },
} satisfies Kinds;
