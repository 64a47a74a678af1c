/** Seeded damage to JSON and to text. SEED gives other cases. */
import fc from 'fast-check';

const seed = Number(process.env.SEED ?? 1);

const ODD_VALUES = [
  null,
  true,
  -1,
  0.5,
  1e21,
  '',
  'constructor',
  '__proto__',
  '<b>',
  [],
  [[]],
  [null],
  {},
  { en: {} },
];

const ODD_TEXT = [
  '',
  '\n',
  '|',
  ',',
  '"',
  '<',
  '>',
  '&',
  '-',
  '\0',
  '\uD800',
  'e999',
  '๓',
  ']]>',
  'S',
  ' ',
];

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

/** Copies of a value, each with one part removed or replaced. */
export function mangledJson(value, numRuns) {
  const changes = fc.tuple(
    fc.constantFrom(...pathsIn(value)),
    fc.constantFrom(undefined, ...ODD_VALUES),
  );
  return fc.sample(changes, { numRuns, seed, unbiased: true }).map(([path, odd]) => {
    const copy = structuredClone(value);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = odd;
    return JSON.stringify(copy);
  });
}

/** Copies of a text, each with up to three stretches cut, replaced or repeated. */
export function mangledText(text, numRuns) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom(undefined, ...ODD_TEXT));
  const apply = (copy, [at, length, odd]) =>
    copy.slice(0, at) + (odd ?? copy.slice(at, at + length).repeat(3)) + copy.slice(at + length);
  return fc
    .sample(fc.array(edit, { minLength: 1, maxLength: 3 }), { numRuns, seed, unbiased: true })
    .map((edits) => edits.reduce(apply, text));
}
