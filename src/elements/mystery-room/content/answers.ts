/** Whether what a player typed means the same as an author's answer. */
import type { Puzzle } from './scenario.js';

const FULL_WIDTH_OFFSET = 0xfee0;
const THAI_ZERO = 0x0e50;

/** Not NFKC, which leaves Thai digits alone and would make 10² the same as 102. */
export function plain(text: string): string {
  return text
    .normalize()
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - THAI_ZERO))
    .replace(/[−–]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\u200B/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** One spelling for each value. It stays text, so that long numbers lose no digits. */
function decimal(text: string): string | undefined {
  const [, sign, whole = '', fraction = ''] = /^([+-]?)(\d*)(?:[.,](\d*))?$/.exec(text) ?? [];
  if (whole + fraction === '') return undefined;
  const size = `${whole.replace(/^0+/, '') || '0'}.${fraction.replace(/0+$/, '')}`;
  return sign === '-' && size !== '0.' ? `-${size}` : size;
}

/** The values that a text may stand for: `3,142` has two, but `1,000` is only a thousand. */
function meanings(text: string): string[] {
  const isGrouped = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(text);
  const values = [
    isGrouped ? decimal(text.replace(/[, ]/g, '')) : undefined,
    isGrouped && text.endsWith('0') ? undefined : decimal(text),
  ];
  return [text, ...values.filter((value) => value !== undefined)];
}

export function isSame(given: string, wanted: string): boolean {
  const wantedMeanings = meanings(plain(wanted));
  return meanings(plain(given)).some((meaning) => wantedMeanings.includes(meaning));
}

export function isRight({ kind, answers }: Puzzle, given: string): boolean {
  if (kind === 'typed') return answers.some((answer) => isSame(given, answer));
  return answers.includes(plain(given));
}

/** A phone's number pad has all the keys that it takes. Such pads may have no minus sign. */
export function isNumeric({ answers }: Puzzle): boolean {
  return answers.every((answer) => /^[\d.,]+$/.test(plain(answer)));
}
