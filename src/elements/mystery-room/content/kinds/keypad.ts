import { ContentError, quote } from '../../../../core/model/index.js';
import { readAccepted } from '../marking/read.js';
import { plain } from '../marking/spelling.js';
import type { TaskSource, Task } from './kind.js';

export const MOST_DIGITS = 8;

export function keypad({ fields, place }: Pick<TaskSource, 'fields' | 'place'>): Task {
  const here = [...place, 'answer'];
  const codes = readAccepted(fields.answer, here).map(({ text }) => {
    const code = plain(text);
    if (/^\d+$/.test(code) && code.length <= MOST_DIGITS) return code;
    const problem = `a keypad takes 1 to ${MOST_DIGITS} digits, so not ${quote(text)}.`;
    throw new ContentError(problem, here);
  });
  return {
    answers: [...new Set(codes)],
    control: { type: 'keypad', length: Math.max(...codes.map(({ length }) => length)) },
    solution: () => codes.slice(0, 1),
    mark([text = '']) {
      const isRight = codes.includes(plain(text));
      return { isRight, share: Number(isRight), slips: isRight ? [] : [{ text }] };
    },
  };
}
