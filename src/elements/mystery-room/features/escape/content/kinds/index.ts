import { BASIC_KINDS } from '../../../../content/kinds/index.js';
import type { Kinds } from '../../../../content/kinds/kind.js';
import { gaps } from './gaps.js';
import { match } from './match.js';
import { multiple } from './multiple.js';
import { order } from './order.js';

/** The kinds of question. The format's types, its schema and the editor's tables follow from this. */
export const ALL_KINDS = {
  ...BASIC_KINDS,
  multiple: { read: multiple, takesChoices: true },
  order: { read: order, answerFields: ['items'] },
  match: { read: match, answerFields: ['pairs'], takesChoices: true },
  gaps: { read: gaps, answerFields: ['gaps', 'text'], asksItself: true },
} satisfies Kinds;

export type KindName = keyof typeof ALL_KINDS;
