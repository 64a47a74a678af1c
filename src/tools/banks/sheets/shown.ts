/** Rewrites a workbook's cells as Excel shows them. Their bare values have 0.25 for 25%, and 102 for 10². */
import { escapeUTF8 } from 'entities/escape';
import { format, isDateFormat } from 'numfmt';
import { childOf, descendants, type Tag } from '../html-tree.js';
import { scripted } from '../scripts.js';
import { inStyles } from '../styles.js';

/** The formats that a workbook only numbers. Those of dates are each computer's own, and are ISO's here. */
const BUILT_IN: Readonly<Partial<Record<string, string>>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
const DAYS_TO_1904 = 1462;
const NUMBER_CELL =
  /<((?:\w+:)?)c( [^<>/]*)>(?:<\1f[^<>]*(?:\/>|>[^<>]*<\/\1f>))?<\1v>([^<>]+)<\/\1v><\/\1c>/g;
const RUN = /(<r><rPr>((?:<[^<>]*\/>){0,20})<\/rPr><t[^<>]*>)([^<>]*)/g;
const RUN_STYLES = { b: 'b', i: 'i', u: 'u', strike: 's' };

/** Begins a cell that Excel may have made a date of, when 1/2 or 3-4 was typed. */
export const PART_DATE = '\uFDD4';
/** Begins one that is a whole date. */
export const DATE = '\uFDD5';

/** The number format of each cell style. */
export function formatsIn(styles: Tag): (string | undefined)[] {
  const own = new Map(
    descendants(descendants(styles, 'numFmts')[0], 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  return descendants(childOf(childOf(styles, 'styleSheet'), 'cellXfs'), 'xf').map(
    ({ attributes: { numFmtId = '' } }) => own.get(numFmtId) ?? BUILT_IN[numFmtId],
  );
}

function shownAs(code: string | undefined, value: number, isFrom1904: boolean): string {
  // Without the noise of binary fractions.
  if (!code || /^(general|@)$/i.test(code)) return String(Number(value.toPrecision(15)));
  const bare = code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
  const isDay = isDateFormat(code) && /[dy]/i.test(bare);
  const text = format(code, value + (isDay && isFrom1904 ? DAYS_TO_1904 : 0), { throws: false });
  const mark = isDay ? (/d/i.test(bare) && /y/i.test(bare) ? DATE : PART_DATE) : '';
  return (
    mark +
    text
      .replace(/\s+/g, ' ')
      .replace(/ ?\/ ?/g, '/')
      .trim()
  );
}

function styledRun(properties: string, text: string): string {
  const script = /<vertAlign val="(su[bp])/.exec(properties)?.[1];
  const isScript = (script === 'sub' || script === 'sup') && !text.includes('&');
  const styles = Object.entries(RUN_STYLES).flatMap(([name, tag]) =>
    new RegExp(`<${name}(?: val="(?!0|false|none)\\w+")? ?/>`).test(properties) ? tag : [],
  );
  return isScript ? scripted(script, text) : inStyles(styles, text).replaceAll('>', '&gt;');
}

export function asShown(
  xml: string,
  formats: readonly (string | undefined)[],
  isFrom1904: boolean,
): string {
  return xml
    .replace(
      RUN,
      (_, start: string, properties: string, text: string) => start + styledRun(properties, text),
    )
    .replace(NUMBER_CELL, (whole, prefix: string, attributes: string, value: string) => {
      if (/ t="(?!n")/.test(attributes)) return whole;
      const code = formats[Number(/ s="(\d+)"/.exec(attributes)?.[1] ?? 0)];
      const text = escapeUTF8(shownAs(code, Number(value), isFrom1904));
      const place = / r="\w+"/.exec(attributes)?.[0] ?? '';
      return `<${prefix}c${place} t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
    });
}
