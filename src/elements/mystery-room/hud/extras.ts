/** What lazy chunks have added to the HUD. Each is here before a scenario that needs it opens. */
import type { RichForms } from './forms/form.js';

export interface Typesetter {
  /** A text with its maths as MathML. */
  typeset(words: string): unknown;
  /** The same on one line of plain letters, for a canvas, a label or a screen reader. */
  flatten(words: string): string;
}

export const extras: { forms?: RichForms; maths?: Typesetter } = {};
