/** Aiken and typed papers: a question, lettered choices, and `ANSWER: B`, a star, or a key at the end. */
import { ContentError, quote } from '../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../elements/mystery-room/content/format.js';
import { withoutFormatting } from '../../elements/mystery-room/content/formatting.js';
import { isSame } from '../../elements/mystery-room/content/marking/index.js';
import { chosen, trueOrFalse } from './answers.js';
import { MAX_QUESTIONS, tooManyQuestions, type Bank, type Note } from './entry.js';
import { pointsIn, typedIn } from './key-notes.js';
import { ANSWER_WORDS, choicesOn, isMarkdown, keyOf, withoutLayout, type Key } from './paper.js';
import { richOf, type Rich } from './plain-text.js';
import { puzzleOf, weighted } from './puzzle.js';

const ANSWER = new RegExp(
  `^[ \\t]*(?:(?:correct|right) )?(?:${ANSWER_WORDS})(?:[ \\t]*:|(?:\\.| ?[-–=])(?= ?\\(?[a-l]\\)?$))[ \\t]*(.*)$`,
  'im',
);
const CHOICE = /^\(?([a-z])[.)](?:\s+|(?![a-z]\.)|$)(.*)$/i;
/** `*b. Zinc` or `b. *Zinc`, but not `b. *stressed* words`. */
const STARRED = /^[ \t]*(?:\*[ \t]*(\(?[a-l][.)])|(\(?[a-l][.)])[ \t]+\*(?![^\n]*\*))([^\n]+)$/im;
const EXPLANATION = /^(?:explanation|feedback|rationale)\s*:\s*(.*)$/i;
const NUMBERING = /^(?:(?:q|question) ?\d*[.):]|\d+[.)])(?:\s+|$)/i;
const GIFT = /^[ \t]*::.*::|\{\s*([=~]|#\s*[-+=\d.]|(T|F|TRUE|FALSE)\s*[#}])|\{\d*:[A-Z_]+:/m;

interface Item {
  readonly line: number;
  /** As the paper numbers it. */
  readonly number: number;
  readonly question: string[];
  readonly choices: { letter: string; text: string }[];
  /** The letters of the choices that have a star. */
  readonly starred: string[];
  answer?: string;
  explanation?: string;
  doubt?: string;
}

interface Paper {
  readonly lines: readonly string[];
  readonly key: Key | undefined;
}

/** Makes words and pictures of a question's or a choice's lines. */
export type Reader = (text: string, note: Note) => Rich;

function paperOf(text: string, hasLayout: boolean): Paper {
  const all = hasLayout ? withoutLayout(text.split('\n')) : text.split('\n');
  const key = keyOf(all);
  return { lines: all.slice(0, key?.start), key };
}

export function isAiken(text: string): boolean {
  if (GIFT.test(text)) return false;
  const { lines, key } = paperOf(text, isMarkdown(text));
  const hasChoices = lines.filter((line) => /^\s*\(?[ab][.)]\s/i.test(line)).length > 1;
  const isUnkeyed = hasChoices && lines.some((line) => NUMBERING.test(line));
  return (
    key !== undefined || isUnkeyed || lines.some((line) => ANSWER.test(line) || STARRED.test(line))
  );
}

/** A question may itself begin "A. Lincoln", so a choice counts only in its turn. */
function choiceIn(line: string, item: Item | undefined): Item['choices'][number] | undefined {
  const [, written, text = ''] = CHOICE.exec(line) ?? [];
  const letter = written?.toUpperCase();
  if (!letter || !item || item.answer !== undefined) return undefined;
  const last = item.choices.at(-1)?.letter;
  return (last ? letter >= last : letter === 'A') ? { letter, text } : undefined;
}

const numberOf = (line = ''): number => Number(/\d+/.exec(NUMBERING.exec(line)?.[0] ?? '')?.[0]);

function itemsOf({ lines: indented, key }: Paper): Item[] {
  const written = indented.map((line) => line.trim());
  // Where answers are given otherwise, a star is only text, as in "*p".
  const hasStars = !key && !written.some((line) => ANSWER.test(line));
  const lines = hasStars ? written.map((line) => line.replace(STARRED, '$1$2 $3')) : written;
  const items: Item[] = [];
  const filled = lines.filter(Boolean);
  const isNumbered = filled.some((line, at) => numberOf(line) && ANSWER.test(filled[at - 1] ?? ''));
  /** In a numbered paper, a higher number ends a heading, or a question that has no choices. */
  const startsAnew = (item: Item, at: number): boolean => {
    if (item.question.slice(1).some(numberOf)) return false;
    const number = numberOf(lines[at]);
    if (key) return item.number ? number === item.number + 1 : number > 0;
    const isApart = !lines[at - 1] || (!item.number && items.length === 1);
    return isNumbered && isApart && number > (item.number || 0) && !numberOf(lines[at + 1]);
  };
  /** Whether the item goes on after this line, which is then the rest of a long choice. */
  const goesOn = (item: Item, at: number): boolean => {
    if (numberOf(lines[at]) === item.number + 1) return false;
    const next =
      lines.slice(at + 1, at + 10).find((line) => CHOICE.test(line) || ANSWER.test(line)) ?? '';
    return ANSWER.test(next) || (choiceIn(next, item)?.letter ?? 'A') !== 'A';
  };
  let isCode = false;
  for (const [at, line] of lines.entries()) {
    const item = items.at(-1);
    const isFence = line.startsWith('```');
    if (isFence) isCode = !isCode;
    if ((isCode || isFence) && item?.choices.length === 0) {
      item.question.push(isFence ? line : (indented[at] ?? ''));
      continue;
    }
    if (!line) continue;
    const [choice, last] = [choiceIn(line, item), item?.choices.at(-1)];
    const [answer, explanation] = [ANSWER.exec(line)?.[1], EXPLANATION.exec(line)?.[1]];
    const isOpen = item !== undefined && item.answer === undefined;
    // A line by itself above the first question is the file's title.
    const isAfterTitle =
      items.length === 1 &&
      !lines[at - 1] &&
      item?.question.length === 1 &&
      !item.number &&
      !/[?:.]$/.test(item.question[0] ?? '');
    if (item && choice && line !== written[at]) item.starred.push(choice.letter);
    if (item && choice)
      for (const each of choicesOn(line)) item.choices.push(choiceIn(each, item) ?? choice);
    else if (isOpen && answer !== undefined) item.answer = answer;
    else if (item && explanation !== undefined) item.explanation = explanation;
    else if (isOpen && last && goesOn(item, at)) last.text += ` ${line}`;
    else if (isOpen && !last && !isAfterTitle && !startsAnew(item, at))
      item.question.push(indented[at]?.trimEnd() ?? line);
    else {
      const question = [line.replace(NUMBERING, '')];
      items.push({ line: at + 1, number: numberOf(line), question, choices: [], starred: [] });
    }
    if (items.length > MAX_QUESTIONS + 1) throw tooManyQuestions();
  }
  if (key) giveAnswers(items, key);
  return items.map((item) => (hasStars ? { ...item, answer: item.starred.join() } : item));
}

/** By number where that names one question, and otherwise in order, if there is one for each. */
function giveAnswers(items: readonly Item[], { answers }: Key): void {
  const asked = items.filter(({ number, choices }) => number || choices.length > 0);
  const areDistinct = (list: readonly { number?: number }[]): boolean =>
    list.every(({ number }) => number) &&
    new Set(list.map(({ number }) => number)).size === list.length;
  const isByNumber = areDistinct(asked) && areDistinct(answers);
  const isInStep =
    asked.length === answers.length &&
    answers.every(({ number }, at) => !number || !asked[at]?.number || number === asked[at].number);
  for (const [at, item] of asked.entries()) {
    const given = isByNumber ? answers.find(({ number }) => number === item.number) : answers[at];
    if (!isByNumber && !isInStep)
      item.doubt = `The key has ${answers.length} answers for ${asked.length} questions, and may be out of step.`;
    item.answer ||= given?.answer;
  }
}

function rightOf({ choices, answer = '' }: Item, note: Note): Item['choices'] {
  const listed = answer
    .replace(/[().]/g, ' ')
    .trim()
    .split(/\s*(?:[,;&\s]|\band\b)+\s*/);
  const withText = (words: string): Item['choices'] =>
    choices.filter(({ text }) => isSame(withoutFormatting(text), { text: words }));
  // "B (18)", "B) 18" and "B - 18" say it twice.
  const [, first = '', said] =
    /^\(?([a-z])(?:[.)]\s*|\s+[-–—:]\s*|\s+(?=\())(.*)$/i.exec(answer) ?? [];
  const letters = listed.every((each) => /^[a-z]$/i.test(each)) ? listed : [first];
  const byLetter = letters.map((each) =>
    choices.filter(({ letter }) => letter === each.toUpperCase()),
  );
  if (byLetter.some(({ length }) => length > 1))
    throw new ContentError(`Two of its choices have the letter ${answer}.`);
  if (byLetter.every(({ length }) => length === 1)) {
    const named = said ? withText(said.replace(/^\((.*)\)$/, '$1')) : [];
    if (named.length > 0 && !named.some((each) => byLetter.flat().includes(each)))
      note(
        `Its answer ${quote(answer)} has the letter of one choice and the words of another.`,
        'doubtful',
      );
    return byLetter.flat();
  }
  if (withText(answer).length > 0) return withText(answer);
  throw new ContentError(`Its answer ${quote(answer)} is not the letter of one of its choices.`);
}

function readItem(item: Item, reader: Reader, note: Note): MysteryRoomPuzzle {
  const { choices, answer, explanation, doubt } = item;
  const rich = (text: string): Rich => reader(text, note);
  const wording = {
    question: rich(item.question.join('\n')),
    explanation: explanation && rich(explanation).text,
  };
  if (!answer)
    throw new ContentError('It has no line such as "ANSWER: B", and no answer in a key.');
  if (doubt) note(doubt, 'doubtful');
  if (choices.length === 0) {
    if (/^(true|false)$/i.test(answer))
      return puzzleOf(wording, trueOrFalse(/^t/i.test(answer)), note);
    if (/^[a-h]$/i.test(answer))
      throw new ContentError('It has no choices, each on a line that begins "A)" or "A.".');
    return puzzleOf(wording, { fields: { kind: 'typed', answer: typedIn(answer, note) } }, note);
  }
  if (choices.some(({ letter }, at) => letter.charCodeAt(0) !== 65 + at))
    note('The letters of its choices skip or repeat, so one may have been missed.', 'doubtful');
  const right = rightOf(item, note);
  const answers = choices.map((choice) => ({
    words: rich(choice.text),
    credit: right.includes(choice) ? 100 : 0,
  }));
  // A teacher's copy often has the right choice in bold, which would tell it.
  const isStyled = ({ words }: (typeof answers)[number]): boolean =>
    /^\uFDD0(b|u|mark)>/.test(words.text);
  if (answers.every((each) => isStyled(each) === each.credit > 0))
    for (const each of answers)
      each.words = { ...each.words, text: withoutFormatting(each.words.text) };
  return puzzleOf(wording, chosen(answers, { ticks: right.length > 1 }, note), note);
}

const placeOf = ({ line, question }: Item): string =>
  `Line ${line}, ${quote(withoutFormatting(question.find(Boolean) ?? ''))}`;

/** `reader` is for text that was made from another kind of file. */
export function readAiken(text: string, reader?: Reader): Bank {
  const isMarked = !reader && isMarkdown(text);
  const paper = paperOf(text, isMarked);
  const items = itemsOf(paper);
  const hasTitle =
    items.length > 1 && !items[0]?.answer && items[0]?.choices.length === 0 && !items[0].number;
  const notes = items
    .splice(0, hasTitle ? 1 : 0)
    .map((item) => ({ place: placeOf(item), reason: 'It is taken for a title, and left out.' }));
  const usual: Reader = (words, note) =>
    richOf(words, { format: isMarked ? 'markdown' : 'plain', note });
  const entries = items.map((item) => ({
    place: placeOf(item),
    read(note: Note) {
      const { answer, points } = pointsIn(item.answer ?? '');
      return weighted([readItem({ ...item, answer }, reader ?? usual, note)], points);
    },
  }));
  return { format: isMarked || paper.key ? 'A typed paper' : 'Aiken', entries, notes };
}
