/** Where each question of a GIFT file begins and ends, and which of its signs are only text. */
import { MOST_GAPS } from '../../elements/mystery-room/features/escape/content/kinds/gaps.js';
import { CLOZE_START } from './cloze.js';
import { MAX_QUESTIONS, tooManyQuestions } from './entry.js';

/** A sign that is only text is kept as a letter of Unicode's private area while the rest is read. */
const MASKS = 0xe100;
const masked = (sign: string): string => String.fromCharCode(MASKS + sign.charCodeAt(0));
const maskAll = (text: string): string => text.replace(/[{}=~#:]/g, masked);

export const unmask = (text: string): string =>
  text.replace(/[\uE100-\uE17F]/g, (mask) => String.fromCharCode(mask.charCodeAt(0) - MASKS));

const MATHS = /[\\\uE15C]\((?:(?![\\\uE15C]\().)+?[\\\uE15C]\)|\$\$[^$\n]+\$\$/g;
const TAG_OR_ENTITY = /<[a-z]+(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'))+\s*\/?>|&#x?[\da-f]+;/gi;
/** In a formula, these begin with a backslash and an n, and no line break is meant. */
const TEX_WITH_N = /\uE10A(?=(eq?|u|ot|otin|abla|eg|leq|geq|mid|i)(?![a-z]))/g;

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const [sign] of text.matchAll(/[{}]/g))
    if ((depth += sign === '{' ? 1 : -1) < 0) return false;
  return depth === 0;
}

/** Masks the escaped signs, and those that people forget to escape in maths and in HTML. */
export function mask(line: string): string {
  return line
    .replace(/\\([\\:#={}~n])/g, (_, sign: string) => masked(sign === 'n' ? '\n' : sign))
    .replace(MATHS, (maths) =>
      isBalanced(maths) && !CLOZE_START.test(maths)
        ? maskAll(maths).replace(TEX_WITH_N, '\\n')
        : maths,
    )
    .replace(TAG_OR_ENTITY, maskAll);
}

export interface Block {
  readonly line: number;
  /** As it is written, without its comments. */
  readonly lines: string[];
}

const isAside = (line: string): boolean => /^(\/\/|\$CATEGORY:)/i.test(line);
const isTitled = ({ lines }: Block): boolean => /^::.*::/.test(lines[0] ?? '');
const isTitleOnly = ({ lines }: Block): boolean =>
  lines.length === 1 && /^::.*::(\[\w+\])?$/.test(lines[0] ?? '');

/** Whether more answers come before the next blank line or title, and so another question. */
function hasAnswersAhead(lines: readonly string[], from: number): boolean {
  for (let at = from; lines[at] && (at === from || !lines[at]?.startsWith('::')); at++)
    if (!isAside(lines[at] ?? '') && mask(lines[at] ?? '').includes('{')) return true;
  return false;
}

/** A blank line ends a question, and so does the start of another where that line was left out. */
export function blocksOf(text: string): Block[] {
  const written = text.split('\n');
  const lines = written.map((line) => line.trim());
  const blocks: Block[] = [];
  let [isOpen, isAnswered, isCloze, isAfterBlank] = [false, false, false, false];
  let isPreformatted = false;
  const isClozeFile = CLOZE_START.test(text) && !/^\s*(::.*::|\/\/ question)/m.test(text);
  const hasOnlyCloze =
    isClozeFile &&
    !/\{\s*([=~#]|(T|F|TRUE|FALSE)?\s*\})/.test(text.split('\n').map(mask).join('\n'));
  // To Moodle such a file is one question. It is parted only where it has more gaps than one can.
  const isOneText = hasOnlyCloze && text.split(CLOZE_START).length - 1 <= MOST_GAPS;
  const lastGap = lines.findLastIndex((line) => CLOZE_START.test(line));
  const hasGap = (from: number): boolean => {
    const end = lines.indexOf('', from);
    return CLOZE_START.test(lines.slice(from, end < 0 ? undefined : end).join('\n'));
  };
  for (const [at, line] of lines.entries()) {
    if (!line) isAfterBlank = true;
    if (!line || isAside(line)) continue;
    const block = blocks.at(-1);
    const signs = mask(line);
    const goesOn = (last: Block): boolean => {
      if (/^::.*::/.test(signs)) return false;
      if (isOpen) return !isAfterBlank || /^[=~#}]/.test(signs) || /^[^{]*\}/.test(signs);
      if (isAfterBlank && isPreformatted) return true;
      // A paragraph with no gap is no question, and so belongs to the one beside it.
      if (hasOnlyCloze && (isOneText || isAfterBlank)) return isOneText || !isCloze || at > lastGap;
      if (isAfterBlank && isTitled(last) && (isCloze || (!isAnswered && hasGap(at))))
        return hasGap(at) || !hasAnswersAhead(lines, at);
      if (isAfterBlank) return !isAnswered && (isTitleOnly(last) || /^\{\s*([=~#]|$)/.test(signs));
      const isFinished = isAnswered && !isCloze && /[}.?!。]$|<\/p>$/.test(last.lines.at(-1) ?? '');
      return !isFinished || !hasAnswersAhead(lines, at);
    };
    if (block && goesOn(block)) {
      if (isAfterBlank && !isOpen && !isTitleOnly(block) && !signs.startsWith('{'))
        block.lines.push('');
      block.lines.push(isPreformatted ? (written[at] ?? '').trimEnd() : line);
    } else {
      if (blocks.push({ line: at + 1, lines: [line] }) > MAX_QUESTIONS) throw tooManyQuestions();
      isOpen = isAnswered = isCloze = isPreformatted = false;
    }
    const [opened, closed] = [signs.lastIndexOf('{'), signs.lastIndexOf('}')];
    if (opened !== closed) isOpen = opened > closed;
    if (/<\/?pre\b/.test(line))
      isPreformatted = line.lastIndexOf('<pre') > line.lastIndexOf('</pre');
    isAnswered ||= closed >= 0;
    isCloze ||= CLOZE_START.test(line);
    isAfterBlank = false;
  }
  return blocks;
}
