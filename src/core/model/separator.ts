/** What spreadsheets put between cells. */
export const CELL_SEPARATORS: readonly string[] = ['\t', ';', ',', '|'];

/**
 * The separator that makes most sense of a text, by its reader's own measure. Of two that fit as
 * well the earlier holds, and one whose fit is 0 does not count.
 */
export function bestSeparator(
  fitOf: (separator: string) => number,
  candidates = CELL_SEPARATORS,
): string | undefined {
  const fits = candidates.map(fitOf);
  return candidates[fits.findIndex((fit) => fit > 0 && fit === Math.max(...fits))];
}
