/** Aiken: a question, lettered choices, and a line such as `ANSWER: B` or a star on the right one. */
import { ContentError, quote } from '../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../elements/mystery-room/content/format.js';
import { chosen } from './answers.js';
import { MAX_QUESTIONS, tooManyQuestions, type Bank, type Note } from './entry.js';
import { richOf, type Rich } from './plain-text.js';
import { puzzleOf } from './puzzle.js';

const ANSWER =
  /^[ \t]*(?:(?:correct|right) )?(?:answers?|ans|respuesta|resposta|réponse|antwort|risposta)[ \t]*:[ \t]*(.*)$/im;
const CHOICE = /^\(?([a-z])[.)](?:\s+|(?<=\))|$)(.*)$/i;
/** `*b. Zinc` or `b. *Zinc`, but not `b. *stressed* words`. */
const STARRED = /^[ \t]*(?:\*[ \t]*(\(?[a-l][.)])|(\(?[a-l][.)])[ \t]+\*)([^*\n]+)$/im;
const EXPLANATION = /^(?:explanation|feedback|rationale)\s*:\s*(.*)$/i;
const NUMBERING = /^(?:(?:q|question) ?\d*[.):]|\d+[.)])\s+/i;

interface Item {
  readonly line: number;
  readonly question: string[];
  readonly choices: { letter: string; text: string }[];
  /** The letters of the choices that have a star. */
  readonly starred: string[];
  answer?: string;
  explanation?: string;
}

export const isAiken = (text: string): boolean =>
  (ANSWER.test(text) || STARRED.test(text)) && !/^[ \t]*::.*::|\{\s*[=~]/m.test(text);

/** A question may itself begin "A. Lincoln", so a choice counts only in its turn. */
function choiceIn(line: string, item: Item | undefined): Item['choices'][number] | undefined {
  const [, written, text = ''] = CHOICE.exec(line) ?? [];
  const letter = written?.toUpperCase();
  if (!letter || !item || item.answer !== undefined) return undefined;
  const last = item.choices.at(-1)?.letter;
  return (last ? letter >= last : letter === 'A') ? { letter, text } : undefined;
}

function itemsOf(text: string): Item[] {
  const written = text.split('\n').map((line) => line.trim());
  // Where answers have lines of their own, a star is only text, as in "*p".
  const hasStars = !ANSWER.test(text);
  const lines = hasStars ? written.map((line) => line.replace(STARRED, '$1$2 $3')) : written;
  const items: Item[] = [];
  const numberOf = (line = ''): number => Number(/\d+/.exec(NUMBERING.exec(line)?.[0] ?? '')?.[0]);
  const filled = lines.filter(Boolean);
  const isNumbered = filled.some((line, at) => numberOf(line) && ANSWER.test(filled[at - 1] ?? ''));
  /** In a numbered paper, a higher number after a blank line ends a heading or an essay question. */
  const startsAnew = (item: Item, at: number): boolean =>
    isNumbered &&
    !lines[at - 1] &&
    numberOf(lines[at]) > (numberOf(lines[item.line - 1]) || 0) &&
    !item.question.slice(1).some(numberOf) &&
    !numberOf(lines[at + 1]);
  /** Whether the item goes on after this line, which is then the rest of a long choice. */
  const goesOn = (item: Item, at: number): boolean => {
    const next =
      lines.slice(at + 1, at + 10).find((line) => CHOICE.test(line) || ANSWER.test(line)) ?? '';
    return ANSWER.test(next) || (choiceIn(next, item)?.letter ?? 'A') !== 'A';
  };
  for (const [at, line] of lines.entries()) {
    if (!line) continue;
    const item = items.at(-1);
    const [choice, last] = [choiceIn(line, item), item?.choices.at(-1)];
    const [answer, explanation] = [ANSWER.exec(line)?.[1], EXPLANATION.exec(line)?.[1]];
    const isOpen = item !== undefined && item.answer === undefined;
    // A line by itself above the first question is the file's title.
    const isAfterTitle =
      items.length === 1 &&
      !lines[at - 1] &&
      item?.question.length === 1 &&
      !/[?:.]$/.test(item.question[0] ?? '');
    if (item && choice && line !== written[at]) item.starred.push(choice.letter);
    if (item && choice) item.choices.push(choice);
    else if (isOpen && answer !== undefined) item.answer = answer;
    else if (item && explanation !== undefined) item.explanation = explanation;
    else if (isOpen && last && goesOn(item, at)) last.text += ` ${line}`;
    else if (isOpen && !last && !isAfterTitle && !startsAnew(item, at)) item.question.push(line);
    else
      items.push({
        line: at + 1,
        question: [line.replace(NUMBERING, '')],
        choices: [],
        starred: [],
      });
    if (items.length > MAX_QUESTIONS + 1) throw tooManyQuestions();
  }
  return items.map((item) => (hasStars ? { ...item, answer: item.starred.join() } : item));
}

function rightOf({ choices, answer = '' }: Item): Item['choices'] {
  const listed = answer
    .replace(/[().]/g, ' ')
    .trim()
    .split(/\s*(?:[,;&\s]|\band\b)+\s*/);
  const letters = listed.every(({ length }) => length === 1)
    ? listed
    : [CHOICE.exec(answer)?.[1] ?? ''];
  const byLetter = letters.map((each) =>
    choices.filter(({ letter }) => letter === each.toUpperCase()),
  );
  if (byLetter.some(({ length }) => length > 1))
    throw new ContentError(`Two of its choices have the letter ${answer}.`);
  if (byLetter.every(({ length }) => length === 1)) return byLetter.flat();
  const byText = choices.filter(({ text }) => text.toLowerCase() === answer.toLowerCase());
  if (byText.length > 0) return byText;
  throw new ContentError(`Its answer ${quote(answer)} is not the letter of one of its choices.`);
}

function readItem(item: Item, note: Note): MysteryRoomPuzzle {
  const { choices, answer, explanation } = item;
  const rich = (text: string): Rich => richOf(text, { format: 'plain', note });
  const wording = { question: rich(item.question.join('\n')), explanation };
  if (!answer) throw new ContentError('It has no line such as "ANSWER: B".');
  if (choices.length === 0 && /^[a-h]$/i.test(answer))
    throw new ContentError('It has no choices, each on a line that begins "A)" or "A.".');
  if (choices.length === 0) return puzzleOf(wording, { fields: { kind: 'typed', answer } }, note);
  const right = rightOf(item);
  const answers = choices.map((choice) => ({
    words: rich(choice.text),
    credit: right.includes(choice) ? 100 : 0,
  }));
  return puzzleOf(wording, chosen(answers, { ticks: right.length > 1 }, note), note);
}

const placeOf = ({ line, question }: Item): string => `Line ${line}, ${quote(question[0] ?? '')}`;

export function readAiken(text: string): Bank {
  const items = itemsOf(text);
  const hasTitle = items.length > 1 && !items[0]?.answer && items[0]?.choices.length === 0;
  const notes = items
    .splice(0, hasTitle ? 1 : 0)
    .map((item) => ({ place: placeOf(item), reason: 'It is taken for a title, and left out.' }));
  const entries = items.map((item) => ({
    place: placeOf(item),
    read: (note: Note) => readItem(item, note),
  }));
  return { format: 'Aiken', entries, notes };
}
