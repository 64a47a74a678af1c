export interface Row {
  /** As the spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** A table's rows that have something in them. */
export interface Sheet {
  /** Only in a workbook of several. */
  readonly name?: string;
  readonly rows: readonly Row[];
  /** What a line of text was split at. A workbook has none. */
  readonly separator?: string;
}

/** Far more than the most questions, with their titles and numbered empty rows. */
export const MOST_ROWS = 10_000;

export const placeOf = ({ name }: Sheet, { number }: Row): string =>
  name === undefined ? `Row ${number}` : `Sheet "${name}", row ${number}`;

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);

export const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);

/** A cell that reads as a question, or as a sentence to finish. */
export const asks = (cell: string): boolean => /[?؟？]|=$|_{3}|^¿/.test(cell);
