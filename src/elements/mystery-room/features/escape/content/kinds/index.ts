import type { MysteryRoomPuzzle } from '../../../../content/format.js';
import { BASIC_KINDS } from '../../../../content/kinds/index.js';
import type { Kind } from '../../../../content/kinds/kind.js';
import { gaps } from './gaps.js';
import { match } from './match.js';
import { multiple } from './multiple.js';
import { order } from './order.js';

/** The format names the kinds, and every table that is keyed by this then asks for each. */
export type KindName = NonNullable<MysteryRoomPuzzle['kind']>;

export const ALL_KINDS: Readonly<Record<KindName, Kind>> = {
  ...BASIC_KINDS,
  multiple: { read: multiple, takesChoices: true },
  order: { read: order, answerFields: ['items'] },
  match: { read: match, answerFields: ['pairs'], takesChoices: true },
  gaps: { read: gaps, answerFields: ['gaps', 'text'], asksItself: true },
};
