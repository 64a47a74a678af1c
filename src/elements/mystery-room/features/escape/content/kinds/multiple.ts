import { clamp } from '../../../../../../core/model/index.js';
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
      const isRight = slips.length === 0 && ticked.length === right.length;
      const earned = ticked.reduce(
        (sum, option) => sum + (option.share ?? (right.includes(option) ? 1 : -1) / right.length),
        0,
      );
      return { isRight, share: isRight ? 1 : clamp(earned, 0, 1), slips };
    },
    solution: () => right.map((option) => String(shown.indexOf(option))),
    replyOf: replyAmong(shown),
  };
}
