import { ContentError } from '../../../../../../core/model/index.js';
import { shuffled } from '../../../../content/shuffle.js';
import {
  verdictOfParts,
  type Option,
  type TaskSource,
  type Task,
} from '../../../../content/kinds/kind.js';
import { areTwins, optionAt, readOptions, replyAmong } from '../../../../content/kinds/options.js';

/** Items, written in the right order and never shown in it. */
export function order(source: TaskSource): Task {
  const items = readOptions(source, 'items');
  if (items.every((item) => areTwins(item, items[0])))
    throw new ContentError('give at least two that differ.', [...source.place, 'items']);
  const isSorted = (list: readonly Option[]): boolean =>
    list.every((item, at) => areTwins(item, items[at]));
  let shown = items;
  while (isSorted(shown)) shown = shuffled(items, source.random);
  return {
    answers: [String(items.length)],
    control: { type: 'sorter', options: shown },
    mark(reply) {
      const placed = Array.from({ length: Math.max(reply.length, items.length) }, (_, at) =>
        optionAt(shown, reply[at]),
      );
      return verdictOfParts(
        placed.map((item, at) => (items[at] && areTwins(item, items[at]) ? undefined : item)),
      );
    },
    solution: () => items.map((item) => String(shown.indexOf(item))),
    replyOf: replyAmong(shown),
  };
}
