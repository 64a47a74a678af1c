import { readOptionalWords, versionsOf } from '../fields.js';
import { isSame } from '../marking/index.js';
import { readAccepted } from '../marking/read.js';
import { plain } from '../marking/spelling.js';
import type { TaskSource, Task, TextBox } from './kind.js';

export function typed({ fields, place, leniency }: TaskSource): Task & { control: TextBox } {
  const accepted = readAccepted(fields.answer, [...place, 'answer']);
  const unit = readOptionalWords(fields.unit, [...place, 'unit']);
  const how = { ...leniency, units: unit === undefined ? [] : versionsOf(unit) };
  const isNumeric = accepted.every(({ text }) => /^[\d.,]+$/.test(plain(text)));
  return {
    answers: [...new Set(accepted.map(({ text }) => text))],
    control: { type: 'text', unit, isNumeric },
    mark([text = ''], lang) {
      const isRight = accepted.some((answer) => isSame(text, answer, lang, how));
      return { isRight, slips: isRight ? [] : [{ text }] };
    },
  };
}
