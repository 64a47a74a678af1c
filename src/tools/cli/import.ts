/** The `import` command. */
import { MAX_PUZZLES } from '../../elements/mystery-room/content/read-puzzle.js';
import { readBank } from '../banks/index.js';
import { readProducts } from '../products/index.js';
import type { Doubt, Remark } from '../sheets/index.js';
import { faultsIn } from './check.js';
import { readFile } from './files.js';
import { tagOf, type Options } from './options.js';

interface Imported {
  readonly content: object;
  readonly count: number;
  readonly skipped: readonly Remark[];
  readonly notes: readonly Remark[];
  readonly doubts: readonly Doubt<string>[];
}

type Importer = (bytes: Uint8Array, settings: object) => Imported | Promise<Imported>;

const IMPORTERS: Readonly<Record<string, Importer>> = {
  async 'mystery-room'(bytes, settings) {
    const { puzzles, ...remarks } = await readBank(bytes, settings);
    const draw = puzzles.length > MAX_PUZZLES ? MAX_PUZZLES : undefined;
    return { ...remarks, content: { draw, puzzles }, count: puzzles.length };
  },
  async 'cozy-room'(bytes, settings) {
    const {
      products: all,
      unit,
      currency,
      skipped,
      ...remarks
    } = await readProducts(bytes, settings);
    const products = all.filter(({ like }) => like);
    const reason = 'No model could be guessed. Name one in a column headed "like".';
    const unknown = all.filter(({ like }) => !like).map(({ name }) => ({ place: name, reason }));
    const content = { unit, currency, products };
    return { ...remarks, skipped: [...skipped, ...unknown], content, count: products.length };
  },
};

export async function importFile(options: Options): Promise<void> {
  const tag = tagOf(options, Object.keys(IMPORTERS));
  const importer = IMPORTERS[tag] as Importer;
  const { content, count, skipped, notes, doubts } = await importer(
    readFile(options.file),
    options.settings,
  );
  for (const { place, reason } of skipped) console.warn(`${place} is left out: ${reason}`);
  for (const { place, reason } of notes) console.warn(`${place}: ${reason}`);
  for (const { option, question, answers, chosen } of doubts) {
    const lines = answers.map(
      ({ value, label }) =>
        `  --set ${option}=${value}  ${label}${value === chosen ? ' (in use)' : ''}`,
    );
    console.warn([question, ...lines].join('\n'));
  }
  if (count === 0) throw new Error('Nothing in the file can be used.');
  const text = JSON.stringify(content, null, 2);
  console.log(text);
  // A bank may hold more than a room can, which its owner then cuts down.
  await faultsIn(tag, new TextEncoder().encode(text), 'https://example.invalid/');
}
