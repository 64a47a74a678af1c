export interface Row {
  /** As the spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Those that a workbook has over its cells, as `data:` addresses. */
  readonly pictures?: readonly { readonly column: number; readonly image: string }[];
  /** Why it may not be what its author saw or typed. */
  readonly doubt?: string;
}

/** A table's rows that have something in them. */
export interface Sheet {
  /** Only in a workbook of several. */
  readonly name?: string;
  readonly rows: readonly Row[];
  /** What a line of text was split at. A workbook has none. */
  readonly separator?: string;
}

export interface Remark {
  /** Such as `Row 12`, or `Question 3 "Tides", line 40`. */
  readonly place: string;
  readonly reason: string;
}

/** A choice that is the host's to make. Import again with `{ [option]: value }`. */
export interface Doubt<Option extends string> {
  readonly option: Option;
  readonly question: string;
  readonly answers: readonly { readonly value: string; readonly label: string }[];
  /** The value in use. With none, the rows that depend on it are skipped. */
  readonly chosen?: string;
}

export const placeOf = ({ name }: Sheet, { number }: Row): string =>
  name === undefined ? `Row ${number}` : `Sheet "${name}", row ${number}`;

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);

export const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);
