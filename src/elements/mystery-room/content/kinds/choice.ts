import type { Menu, Sheet, Task } from './kind.js';
import { optionAt, readChoices, replyAmong } from './options.js';

export function choice(sheet: Sheet): Task & { control: Menu } {
  const { shown, right, answers } = readChoices(sheet);
  return {
    answers,
    control: { type: 'menu', options: shown },
    mark(reply) {
      const chosen = optionAt(shown, reply[0]);
      const isRight = reply.length === 1 && right.includes(chosen);
      return { isRight, slips: isRight ? [] : [chosen] };
    },
    replyOf: replyAmong(shown),
  };
}
