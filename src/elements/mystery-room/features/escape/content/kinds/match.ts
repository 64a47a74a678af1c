import {
  ContentError,
  isList,
  isObject,
  readFields,
  readList,
  type Json,
  type Place,
} from '../../../../../../core/model/index.js';
import { entriesOf } from '../../../../content/fields.js';
import { shuffled } from '../../../../content/shuffle.js';
import {
  verdictOfParts,
  type Option,
  type TaskSource,
  type Task,
} from '../../../../content/kinds/kind.js';
import {
  areTwins,
  MOST_OPTIONS,
  optionAt,
  readOption,
  replyAmong,
} from '../../../../content/kinds/options.js';

function readPair(value: Json, place: Place, warnings: string[]): [Option, Option] {
  if (!isObject(value) && !(isList(value) && value.length === 2))
    throw new ContentError('expected a pair such as ["cat", "chat"].', place);
  const { left, right } = isList(value)
    ? { left: value[0], right: value[1] }
    : readFields(value, ['left', 'right'], place, warnings);
  return [
    readOption(left, [...place, 'left'], warnings),
    readOption(right, [...place, 'right'], warnings),
  ];
}

/** Each left side is given one of the right sides. `choices` adds some that fit none. */
export function match({ fields, place, warnings, shuffles, random }: TaskSource): Task {
  const here = [...place, 'pairs'];
  const written = isObject(fields.pairs)
    ? Object.entries(fields.pairs).map(([left, right]) => [left, right ?? null])
    : fields.pairs;
  const pairs = entriesOf(readList(written, here, MOST_OPTIONS), here, MOST_OPTIONS).map(
    ([pair, at]) => readPair(pair, at, warnings),
  );
  if (pairs.length < 2) throw new ContentError('give at least two.', here);
  const spare = entriesOf(fields.choices, [...place, 'choices'], MOST_OPTIONS).map(([entry, at]) =>
    readOption(entry, at, warnings),
  );
  const sides = [...pairs.map(([, right]) => right), ...spare].filter(
    (side, at, all) => all.findIndex((other) => areTwins(other, side)) === at,
  );
  const rows = shuffles ? shuffled(pairs, random) : pairs;
  let shown = shuffled(sides, random);
  while (sides.length > 1 && rows.every(([, right], at) => areTwins(right, shown[at])))
    shown = shuffled(sides, random);
  return {
    answers: [String(pairs.length)],
    control: {
      type: 'rows',
      rows: rows.map(([left]) => left),
      menu: { type: 'menu', options: shown },
    },
    mark: (reply) =>
      verdictOfParts(
        rows.map(([left], at) => {
          const chosen = optionAt(shown, reply[at]);
          // Rows that look the same may take each other's answers, though each only once.
          const fits = pairs.filter((pair) => areTwins(pair[0], left) && areTwins(pair[1], chosen));
          const taken = rows.filter(
            ([other], row) => row < at && areTwins(other, left) && reply[row] === reply[at],
          );
          return fits.length > taken.length ? undefined : chosen;
        }),
      ),
    solution: () =>
      rows.map(([, right]) => String(shown.findIndex((side) => areTwins(side, right)))),
    replyOf: (words) => replyAmong(shown)(rows.map((row) => words[pairs.indexOf(row)] ?? '')),
  };
}
