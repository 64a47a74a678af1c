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
      return { isRight: slips.length === 0 && ticked.length === right.length, slips };
    },
    replyOf: replyAmong(shown),
  };
}
