/** A shop's export, as products for `<cozy-room>`. Only scripts and the editor load this. */
import { ContentError } from '../../core/model/index.js';
import { bytesOrText, textOf, type FileSource, type Remark } from '../sheets/index.js';
import type { DecimalMark } from './prices.js';
import { productsOf, type ProductRange } from './products.js';
import { tableOf, type Columns } from './table.js';

export { amountIn, isAmbiguous } from './prices.js';
export { TILE_CM, type ImportedProduct } from './products.js';
export type { Role } from './table.js';

export const MAX_EXPORT_BYTES = 5 * 1024 * 1024;

export interface ProductOptions {
  /** Settles prices such as `1.299`, where no other shows what the mark means. */
  readonly decimalMark?: DecimalMark;
  /** Overrules which column, from 0, holds what. */
  readonly columns?: Columns;
}

export interface ImportedProducts extends ProductRange {
  readonly headings: readonly string[];
  /** What each column was taken for. */
  readonly columns: Columns;
}

/** A zip, which a workbook is, an older workbook, and a PDF. */
const NOT_TEXT = ['PK\x03\x04', '\xD0\xCF\x11\xE0', '%PDF'];

export function readProducts(file: FileSource, options: ProductOptions): ImportedProducts {
  const source = bytesOrText(file);
  if (source.length > MAX_EXPORT_BYTES)
    throw new ContentError('It is larger than the limit of 5 MB.');
  const start = typeof source === 'string' ? source : String.fromCharCode(...source.slice(0, 4));
  if (NOT_TEXT.some((sign) => start.startsWith(sign)))
    throw new ContentError('Save or export it as CSV first.');
  const notes: Remark[] = [];
  const table = tableOf(textOf(source, notes));
  const columns = { ...table.columns, ...options.columns };
  const range = productsOf({ ...table, columns }, options.decimalMark);
  return { ...range, notes: [...notes, ...range.notes], headings: table.headings, columns };
}
