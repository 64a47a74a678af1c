import { asLocale } from '../../../../core/model/index.js';
import { readOptionalWords, versionsOf } from '../fields.js';
import { isSame } from '../marking/index.js';
import { decimalMarkOf } from '../marking/numbers.js';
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
    solution(lang = 'en') {
      const answer =
        accepted.find((each) => each.lang && lang.startsWith(each.lang)) ?? accepted[0];
      const text = answer?.text ?? '';
      return [answer?.isNumber ? text.replace('.', decimalMarkOf(asLocale(lang))) : text];
    },
    mark([text = ''], lang) {
      const isRight = accepted.some((answer) => isSame(text, answer, lang, how));
      return { isRight, share: Number(isRight), slips: isRight ? [] : [{ text }] };
    },
  };
}
