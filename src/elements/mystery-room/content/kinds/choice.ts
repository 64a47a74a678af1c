import type { Menu, TaskSource, Task } from './kind.js';
import { optionAt, readChoices, replyAmong } from './options.js';

export function choice(source: TaskSource): Task & { control: Menu } {
  const { shown, right, answers } = readChoices(source);
  return {
    answers,
    control: { type: 'menu', options: shown },
    mark(reply) {
      const chosen = optionAt(shown, reply[0]);
      const isRight = reply.length === 1 && right.includes(chosen);
      const share = isRight ? 1 : Math.max(0, chosen.share ?? 0);
      return { isRight, share, slips: isRight ? [] : [chosen] };
    },
    solution: () => right.slice(0, 1).map((option) => String(shown.indexOf(option))),
    replyOf: replyAmong(shown),
  };
}
