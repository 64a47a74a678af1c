/** A shop's table as products, with all that could not be used. */
import { entryOf } from '../../elements/cozy-room/content/catalog.js';
import { MAX_PRODUCTS } from '../../elements/cozy-room/features/shop/content/read.js';
import { MAX_SIDE, WALL_HEIGHT } from '../../elements/cozy-room/rules/room.js';
import type { Doubt, Remark, Row } from '../sheets/index.js';
import { amountIn, currencyIn, decimalMarkOf, isAmbiguous, type DecimalMark } from './prices.js';
import type { Role, Table } from './table.js';
import { colorIn, kindIn } from './vocabulary.js';

/** As a product is written in content. One whose model could not be guessed has no `like`. */
// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- An interface is no JSON.
export type ImportedProduct = {
  readonly id: string;
  readonly name: string;
  readonly like?: string;
  readonly price?: number;
  readonly colors?: readonly string[];
  readonly size?: readonly number[];
  readonly category?: string;
  readonly url?: string;
  readonly image?: string;
};

export interface ProductRange {
  readonly products: readonly ImportedProduct[];
  readonly currency: string | undefined;
  readonly skipped: readonly Remark[];
  /** Cells that were left out of products that can be used. */
  readonly notes: readonly Remark[];
  readonly doubts: readonly Doubt<'decimalMark'>[];
}

export const TILE_CM = 70;
const CM_IN: Readonly<Record<string, number>> = { mm: 0.1, cm: 1, m: 100, in: 2.54, '"': 2.54 };
const UNIT = /(?<![a-z])(mm|cm|m|in(?! [cm])|")(?![a-z])/i;

type Note = (reason: string) => void;

function addressIn(cell: string, note: Note): string | undefined {
  const [first = ''] = cell.split(/,\s*(?=https?:)|\|/);
  const address = /^www\./i.test(first) ? `https://${first}` : first;
  if (/^https?:\/\/./i.test(address) && URL.canParse(address)) return address;
  if (cell) note(`“${cell}” is left out: an address begins with https://.`);
  return undefined;
}

function colorsIn(cell: string, note: Note): string[] | undefined {
  const words = cell.split(/[,;|/]|\s(?=#)/).map((word) => word.trim());
  const colors = words.filter(Boolean).flatMap((word) => {
    const color = colorIn(word);
    if (!color) note(`The colour “${word}” is not known. Pick it in the product’s form.`);
    return color ?? [];
  });
  return colors.length > 0 ? colors : undefined;
}

/** In tiles. Lengths are centimetres, unless the cell or its heading says otherwise. */
function lengthsIn(cell: string, heading: string): number[] {
  const unit = (UNIT.exec(cell) ?? UNIT.exec(heading))?.[1]?.toLowerCase() ?? 'cm';
  return (cell.normalize('NFKC').match(/\d+([.,]\d+)?/g) ?? []).map((number) =>
    Number(((Number(number.replace(',', '.')) * (CM_IN[unit] ?? 1)) / TILE_CM).toFixed(3)),
  );
}

function sizeOf(
  lengths: (role: Role) => number[],
  like: string | undefined,
  note: Note,
): number[] | undefined {
  const apart = (['width', 'depth', 'height'] as const).map((role) => lengths(role)[0]);
  const hangs = like !== undefined && entryOf(like).layer === 'wall';
  const [width, depth, height] = apart.some(Boolean) ? apart : lengths('size');
  const size = hangs && !depth ? [width, height] : [width, depth, ...(height ? [height] : [])];
  const fits = (length = 0): boolean => length >= 0.01 && length <= MAX_SIDE;
  if (size.every(fits) && (height ?? 0) <= WALL_HEIGHT) return size as number[];
  if (width ?? depth ?? height)
    note('Its size is left out: it needs a width and a depth, and must fit in a room.');
  return undefined;
}

/** For a price such as `1.299`, where no other shows what its mark means. */
function doubtOn(price: string, chosen?: DecimalMark): Doubt<'decimalMark'> {
  const [own, other] = price.includes(',') ? [',', '.'] : ['.', ','];
  return {
    option: 'decimalMark',
    question: `“${price}” can be read in two ways`,
    answers: [
      { value: other, label: `${price.replace(/\D/g, '')}: the mark parts thousands` },
      { value: own, label: 'It is a decimal mark' },
    ],
    chosen: chosen ?? other,
  };
}

/** `chosen` says what a mark means where the prices do not. Default: it parts thousands. */
export function productsOf({ headings, rows, columns }: Table, chosen?: DecimalMark): ProductRange {
  const cellOf = ({ cells }: Pick<Row, 'cells'>, role: Role): string =>
    cells[columns[role] ?? -1] ?? '';
  const headingOf = (role: Role): string => cellOf({ cells: headings }, role);
  const prices = rows.map((row) => cellOf(row, 'price'));
  const shown = prices.map(decimalMarkOf).find(Boolean);
  const currencyOf = (row: Row): string | undefined =>
    currencyIn(`${cellOf(row, 'currency').toUpperCase()} ${cellOf(row, 'price')}`);
  const currency = rows.map(currencyOf).find(Boolean) ?? currencyIn(headingOf('price'));
  const [products, skipped, notes] = [
    new Map<string, ImportedProduct>(),
    [] as Remark[],
    [] as Remark[],
  ];

  for (const row of rows) {
    const cell = (role: Role): string => cellOf(row, role);
    const [name, id] = [cell('name'), cell('id') || cell('name')];
    const place = `Row ${row.number}${name && ` (${name})`}`;
    const price = amountIn(cell('price'), shown ?? chosen);
    const reason = [
      !name && 'It has no name.',
      products.has(id) && `An earlier row is also “${id}”.`,
      cell('price') && price === undefined && `“${cell('price')}” is no price.`,
      (currencyOf(row) ?? currency) !== currency &&
        `Its price is not in ${currency}, as the first is.`,
      products.size === MAX_PRODUCTS && `A range has ${MAX_PRODUCTS} products at most.`,
    ].find(Boolean);
    if (reason) {
      skipped.push({ place, reason });
      continue;
    }
    const note: Note = (reason) => void notes.push({ place, reason });
    // Of "Furniture > Sofas, Sale", the first path's end.
    const category = cell('category').split(/[,|]/)[0]?.split('>').at(-1)?.trim() || undefined;
    const like = kindIn(cell('like')) ?? kindIn(name) ?? kindIn(category ?? '');
    products.set(id, {
      id,
      like,
      name,
      price,
      colors: colorsIn(cell('colors'), note),
      size: sizeOf((role) => lengthsIn(cell(role), headingOf(role)), like, note),
      category,
      url: addressIn(cell('url'), note),
      image: addressIn(cell('image'), note),
    });
  }
  const doubtful = shown ? undefined : prices.find(isAmbiguous);
  const doubts = doubtful ? [doubtOn(doubtful, chosen)] : [];
  return { products: [...products.values()], currency, skipped, notes, doubts };
}
