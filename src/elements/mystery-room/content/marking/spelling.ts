/** The many ways of typing the same words, brought down to one. */

const FULL_WIDTH_OFFSET = 0xfee0;

/** Unicode keeps each script's digits together, from 0 to 9. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

const OTHER_DIGITS = /(?![0-9])\p{Nd}/gu;

/** For ids, rewards and codes. It is stricter than marking, so that names that differ stay apart. */
export function plain(text: string): string {
  return text
    .normalize()
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(OTHER_DIGITS, valueOfDigit)
    .replace(/[−–]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\u200B/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

type Swaps = readonly (readonly [RegExp, string])[];

const swap = (text: string, swaps: Swaps): string =>
  swaps.reduce((result, [from, to]) => result.replace(from, to), text);

/** What NFKC would spoil: it makes 10² into 102, and 1½ into 11/2. */
const BEFORE_NFKC: Swaps = [
  [/\p{Default_Ignorable_Code_Point}|\u0640/gu, ''],
  [/[‘’‚‛´`ʼʻʹ′׳‹›]/g, "'"],
  [/[“”„‟«»″״「」]|''/g, '"'],
  [/[º˚]/g, '°'],
  [/[⁰¹²³⁴-⁹⁺⁻ⁿ]+/g, '^$&'],
  [/[¼-¾⅐-⅞]/g, ' $&'],
];

const AFTER_NFKC: Swaps = [
  [/[\p{Pd}−]/gu, '-'],
  [/[×·⋅∙]|(?<=\d ?)x(?= ?\d)/g, '*'],
  [/[÷∕⁄]/g, '/'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/[،、]/g, ','],
  [/[يى](?!\u0654)/g, 'ی'],
  [/ك/g, 'ک'],
  // Thai: two เ for แ, ๅ for า, a tone typed before its vowel or inside ำ, and a mark typed twice.
  [/เเ/g, 'แ'],
  [/ๅ/g, 'า'],
  [/([\u0E48-\u0E4C])([\u0E31\u0E34-\u0E39])/g, '$2$1'],
  [/(\u0E4Dา?)([\u0E48-\u0E4B])/g, '$2$1'],
  [/(\p{Mn})\1+/gu, '$1'],
  [/\s+/g, ' '],
  [/(?<=[^ .]) ?[.。।۔] ?$/g, ''],
];

/** One spelling for look-alikes, with no closing full stop. It keeps letter case and accents. */
export function tidy(text: string): string {
  const composed = swap(text, BEFORE_NFKC).normalize('NFKC').replace(OTHER_DIGITS, valueOfDigit);
  return swap(composed, AFTER_NFKC).trim();
}

const CASELESS: Swaps = [
  [/ß/g, 'ss'],
  [/ς/g, 'σ'],
  [/i\u0307/g, 'i'],
  [/œ/g, 'oe'],
];

export function withoutCase(text: string, locale: string): string {
  return swap(text.toLocaleLowerCase(locale), CASELESS);
}

/** Not every mark: those of Thai, Hindi and Japanese are letters in their own right. */
const ACCENTS: Swaps = [
  [/[\u0300-\u036F]|[\u0591-\u05BD]|[\u05C1\u05C2]|[\u064B-\u0655]/g, ''],
  [/ı/g, 'i'],
  [/ł/g, 'l'],
  [/ø/g, 'o'],
  [/đ/g, 'd'],
];

export function withoutAccents(text: string): string {
  return swap(text.normalize('NFD'), ACCENTS).normalize();
}

const SPARE_SPACES: Swaps = [
  // These scripts put none between words.
  [/ (?=[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/gu, ''],
  [/(?<=[\p{L}\p{M}]) (?=\p{L})|(?<=\d) (?=\d)/gu, '\n'],
  [/ /g, ''],
];

/** A space counts only between two letters or two digits. */
export function withoutSpareSpaces(text: string): string {
  return swap(text, SPARE_SPACES);
}
