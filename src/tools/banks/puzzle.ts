/** Puts a question's words and its marking together. */
import { ContentError } from '../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../elements/mystery-room/content/format.js';
import { LONGEST_TEXT } from '../../elements/mystery-room/content/fields.js';
import { MOST_HINTS } from '../../elements/mystery-room/content/read-puzzle.js';
import type { Marking, Option } from './answers.js';
import type { Note } from './entry.js';
import type { Rich } from './plain-text.js';

export interface Wording {
  readonly question: Rich;
  readonly hints?: readonly string[];
  readonly explanation?: string;
  /** What any right answer is told, and any wrong one. */
  readonly right?: string;
  readonly wrong?: string;
}

/** Longer praise would be gone before it was read, and joins the explanation. */
const LONGEST_MESSAGE = 100;
/** The game says as much itself, in the player's language. */
const STOCK = /^Your answer is (in)?correct\.$/;

/** For feedback and hints, which have no picture and a limit. It is better cut than the question lost. */
export function asideOf({ text, pictures }: Rich, note: Note, limit = LONGEST_TEXT): string {
  if (pictures.length > 0) note('A picture in its feedback or hints is left out.');
  if (text.length <= limit) return STOCK.test(text) ? '' : text;
  note(`Feedback or a hint of more than ${limit} letters is cut short.`);
  return `${text.slice(0, limit - 1)}…`;
}

const unlessEmpty = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

/** Many banks give every wrong choice the words that any wrong answer gets. */
function withoutEcho(choice: Option, general: string | undefined): Option {
  const isEcho = typeof choice === 'object' && general !== undefined && choice.feedback === general;
  return isEcho && !choice.image && choice.text ? choice.text : choice;
}

export function puzzleOf(wording: Wording, marking: Marking, note: Note): MysteryRoomPuzzle {
  const { question, explanation, right, wrong } = wording;
  const { kind, ...fields } = marking.fields;
  const [picture, ...others] = question.pictures;
  if (others.length > 0)
    note(`It has ${others.length + 1} pictures, and only the first came over.`);
  // A picture alone is a question, but the panel needs some words.
  const words = question.text || (picture && kind !== 'gaps' ? '?' : undefined);
  if (!words && kind !== 'gaps') throw new ContentError('It has no question text.');

  const hints = (wording.hints ?? []).filter(Boolean);
  if (hints.length > MOST_HINTS) note(`Only its first ${MOST_HINTS} hints came over.`);
  const praise = [...new Set([...(marking.praise ?? []), right])].filter(Boolean).join('\n');
  const isBrief = praise.length <= LONGEST_MESSAGE;
  const replies = [...(marking.replies ?? []), ...(wrong ? [{ text: wrong }] : [])];
  const [first] = replies;
  return {
    kind,
    question: words,
    ...picture,
    ...fields,
    choices: fields.choices?.map((choice) => withoutEcho(choice, wrong)),
    hints: unlessEmpty(hints.slice(0, MOST_HINTS)),
    feedback:
      replies.length === 1 && first?.answer === undefined ? first?.text : unlessEmpty(replies),
    success: (isBrief && praise) || undefined,
    explanation: [!isBrief && praise, explanation].filter(Boolean).join('\n') || undefined,
  };
}
