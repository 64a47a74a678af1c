/** A typed paper, in text or Markdown, brought into the shape of Aiken. Each line keeps its number. */
import { LONGEST_PASSAGE } from '../../elements/mystery-room/content/fields.js';
import { OPEN, withoutFormatting } from '../../elements/mystery-room/content/formatting.js';

export const ANSWER_WORDS =
  'answers?|ans|respuestas?|respostas?|réponses?|antwort(?:en)?|rispost[ae]';
const KEY_HEADING = new RegExp(
  `^(?:(?:correct |right )?(?:${ANSWER_WORDS})(?: key| sheet)?|key|solutions?|mark scheme|soluciones|gabarito|corrigé|lösungen|เฉลย)\\s*(?::\\s*(.*))?$`,
  'i',
);
const ANSWER_LINE = new RegExp(`^(?:(?:correct|right) )?(?:${ANSWER_WORDS}) ?:\\s*\\S`, 'i');
const NUMBER = /^(?:q(?:uestion)? ?)?(\d{1,4}) ?[.):](?:\s|$)/i;
const CHOICE = /^\*?\s*\(?[a-l][.)]/i;
const LABEL = `(?:\\(?[a-l][.)]|(?:q(?:uestion)? ?)?\\d+[.):]|q(?:uestion)? ?\\d+|(?:(?:correct|right) )?(?:${ANSWER_WORDS})(?: key)?:?|explanation:?)`;
const BOLD_LABEL = new RegExp(`^(\\*\\*|__)(${LABEL})(\\s[^*]*)?\\1`, 'i');

/** A lone `#` or `**` may be code, so a heading counts only at the top or below the first level. */
export const isMarkdown = (text: string): boolean =>
  text.trimStart().startsWith('# ') ||
  /^(#{2,6} |```|> ?(correct )?answer)|(?<![\w*)])\*\*[^\s*][^*\n]*(?<=\S)\*\*(?!\w)|^[-*] \[[ x]\] /im.test(
    text,
  );

/** Without the signs that only lay it out. Those in a question's own words stay. */
export function withoutLayout(lines: readonly string[]): string[] {
  let isCode = false;
  let boxes = 0;
  return lines.map((written) => {
    if (/^\s*```/.test(written)) isCode = !isCode;
    if (isCode || written.length > LONGEST_PASSAGE) return written;
    if (/^\s*([-*_]\s*){3,}$/.test(written)) return '';
    const line = written
      .replace(/<\/?details>|<summary>.*<\/summary>/g, '')
      .trim()
      .replace(/^(?:> ?)+|^#{1,6} +/, '')
      .replace(/\\$/, '');
    const [, tick, words] = /^[-*+] \[([ x])\] +(?:\(?[a-l][.)] )?(.*)$/i.exec(line) ?? [];
    if (tick)
      return `${tick === ' ' ? '' : '*'}${String.fromCharCode(65 + boxes++)}) ${words ?? ''}`;
    if (line) boxes = 0;
    const bare = line.replace(/^[-*+] +/, '').replace(BOLD_LABEL, '$2$3');
    if (ANSWER_LINE.test(bare)) return bare.replace(/\*\*|`/g, '');
    if (/^q(uestion)? ?\d+$/i.test(bare)) return `${bare}.`;
    return CHOICE.test(bare) || NUMBER.test(bare) || !/^[-*+] /.test(line) ? bare : line;
  });
}

/** `a) Neon   b) Zinc` on one line, as a line each. */
export function choicesOn(line: string): string[] {
  const parts = line.split(/(?<!\s)\s+(?=\*?\(?[a-l][.)]\s)/i);
  const letters = parts.map(
    (part) => /^\*?\(?([a-l])[.)]\s+\S/i.exec(part)?.[1]?.charCodeAt(0) ?? NaN,
  );
  const isRun = letters.every((letter, at) => letter === (letters[0] ?? 0) + at);
  return isRun && (parts.length > 2 || /\t| {2}/.test(line)) ? parts : [line];
}

export interface Key {
  /** The position of its heading, where the questions end. */
  readonly start: number;
  /** With no numbers, they are in the questions' order. */
  readonly answers: readonly { readonly number?: number; readonly answer: string }[];
}

function answersIn(lines: readonly string[], count: number): Key['answers'] {
  const text = lines
    .map((line) =>
      withoutFormatting(line.replaceAll(`${OPEN}/tr>`, '\n'))
        .replace(/\*\*/g, '')
        .replace(/^\||\|$/g, '')
        .replaceAll('|', ' ')
        .trim(),
    )
    .join('\n')
    .trim();
  if (/^[a-l](?:[\s,;]+[a-l])*\.?$/i.test(text))
    return (text.match(/[a-l]/gi) ?? []).map((answer) => ({ answer }));
  const listed = text.split(/[,;] /);
  if (
    listed.length === count &&
    !text.includes('\n') &&
    !/^q?\d+ ?([-–):=]|\. |[a-l]\b)/i.test(text)
  )
    return listed.map((answer) => ({ answer }));
  return text.split('\n').flatMap((line) => {
    // Several on a line: "1. B  2. A", "1-B, 2-A" or "1B 2A".
    if (line.length > LONGEST_PASSAGE) return [];
    const isRun = /^(?:q?\d+ ?[-–.):=]?\s*\(?[a-l]\)?(?:[\s,;.]+|$)){2,}$/i.test(line.trim());
    const parts = isRun ? line.trim().split(/[\s,;.]+(?=q?\d)/i) : [line.trim()];
    return parts.flatMap((part) => {
      const [, number, answer] =
        /^(?:q(?:uestion)? ?)?(\d+)(?: ?[.):=]\s*| ?[-–]\s*|\s+|(?=[a-l]\b))(\S.*)$/i.exec(part) ??
        [];
      return answer ? { number: Number(number), answer } : [];
    });
  });
}

/** The answers at the end of a paper. A last "Answer: B" is only its own question's. */
export function keyOf(lines: readonly string[]): Key | undefined {
  const bare = lines.map((line) => withoutFormatting(line).trim());
  const start = bare.findLastIndex((line) => KEY_HEADING.test(line));
  if (start < 0) return undefined;
  const [before, rest] = [bare.slice(0, start), KEY_HEADING.exec(bare[start] ?? '')?.[1] ?? ''];
  const questions = before.filter((line) => NUMBER.test(line)).length;
  const sets = before.filter((line) => /^\(?a[.)]/i.test(line)).length;
  const isOwn =
    rest !== '' && (Math.max(questions, sets) < 2 || before.some((line) => ANSWER_LINE.test(line)));
  const answers =
    isOwn || questions + sets === 0
      ? []
      : answersIn([rest, ...lines.slice(start + 1)], Math.max(questions, sets));
  return answers.length > 0 ? { start, answers } : undefined;
}
