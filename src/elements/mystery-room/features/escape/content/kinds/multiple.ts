import type { TaskSource, Task } from '../../../../content/kinds/kind.js';
import { optionAt, readChoices, replyAmong } from '../../../../content/kinds/options.js';

/** Tick all that apply. */
export function multiple(source: TaskSource): Task {
  const { shown, right, answers } = readChoices(source);
  return {
    answers: [...answers].sort(),
    control: { type: 'ticks', options: shown },
    mark(reply) {
      const ticked = [...new Set(reply)].map((entry) => optionAt(shown, entry));
      const slips = ticked.filter((option) => !right.includes(option));
      const share = Math.max(0, ticked.length - 2 * slips.length) / right.length;
      return { isRight: share === 1, share, slips };
    },
    solution: () => right.map((option) => String(shown.indexOf(option))),
    replyOf: replyAmong(shown),
  };
}
