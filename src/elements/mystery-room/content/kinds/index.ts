/** The table of kinds. Those that most scenarios do without are in `more.ts`, which is a lazy chunk. */
import { choice } from './choice.js';
import { keypad } from './keypad.js';
import type { PuzzleKind } from './kind.js';
import { typed } from './typed.js';

export type Kinds = Readonly<Partial<Record<string, PuzzleKind>>>;

export const BASIC_KINDS: Kinds = { typed, choice, keypad };
