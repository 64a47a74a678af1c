/** Lists of things to choose from, which several kinds have. */
import {
  ContentError,
  quote,
  readFields,
  type Json,
  type Place,
  type Text,
} from '../../../../core/model/index.js';
import {
  entriesOf,
  hasField,
  LONGEST_PASSAGE,
  readOptionalWords,
  readWords,
  versionsOf,
} from '../fields.js';
import { isSame } from '../marking/index.js';
import { readAccepted } from '../marking/read.js';
import { plain } from '../marking/spelling.js';
import { readPicture } from '../picture.js';
import { shuffled } from '../shuffle.js';
import type { Option, Reply, TaskSource } from './kind.js';

export const MOST_OPTIONS = 12;

export function readOption(value: Json | undefined, place: Place, warnings: string[]): Option {
  if (!hasField(value, 'text', 'image')) return { text: readWords(value, place) };
  const fields = readFields(value, ['text', 'image', 'alt', 'feedback'], place, warnings);
  const isBare = fields.text === undefined || fields.text === '';
  const picture = readPicture({ alt: isBare ? undefined : '', ...fields }, place, warnings);
  return {
    text: picture && isBare ? undefined : readWords(fields.text, [...place, 'text']),
    picture,
    feedback: readOptionalWords(fields.feedback, [...place, 'feedback']),
  };
}

export function readOptions(source: TaskSource, field: 'choices' | 'items'): Option[] {
  const place = [...source.place, field];
  const entries = entriesOf(source.fields[field], place, MOST_OPTIONS);
  if (entries.length < 2) throw new ContentError('give at least two.', place);
  return entries.map(([entry, here]) => readOption(entry, here, source.warnings));
}

/** What an author's `answer` calls it. */
export function nameOf({ text, picture }: Option): Text {
  return text ?? picture?.alt ?? picture?.address ?? '';
}

/** The closest likeness wins, as options may differ in nothing but case: Co and CO. */
const LIKENESSES: readonly ((name: string, words: string) => boolean)[] = [
  (name, words) => name === words,
  (name, words) => plain(name) === plain(words),
  (name, words) => name.replace(',', '.') === words.replace(',', '.'),
  (name, words) => isSame(name, { text: words }),
];

export function findOptions(words: string, options: readonly Option[]): Option[] {
  const finds = LIKENESSES.map((isLike) => (option: Option): boolean => {
    const names = [nameOf(option), option.picture?.alt ?? []].flat().flatMap(versionsOf);
    // A longer one is a whole picture, which no answer can spell out.
    return names.some((name) => name.length <= LONGEST_PASSAGE && isLike(name, words));
  });
  const find = finds.find((each) => options.some(each));
  return find ? options.filter(find) : [];
}

/** Whether a player could not tell them apart. */
export function areTwins(first: Option | undefined, second: Option | undefined): boolean {
  const words = (option?: Option): string => JSON.stringify([option?.text, option?.picture?.alt]);
  const [mine = [], theirs = []] = [first, second].map((option) =>
    versionsOf(option?.picture?.address ?? ''),
  );
  return words(first) === words(second) && mine.every((address, at) => address === theirs[at]);
}

export function replyAmong(shown: readonly Option[]): (words: readonly string[]) => Reply {
  return (words) =>
    words.map((each) => {
      const [found] = findOptions(each, shown);
      return String(found ? shown.indexOf(found) : -1);
    });
}

/** The option that an entry of a reply stands for. */
export function optionAt(shown: readonly Option[], entry: string | undefined): Option {
  return shown[Number.parseInt(entry ?? '')] ?? {};
}

interface Choices {
  readonly shown: readonly Option[];
  readonly right: readonly Option[];
  readonly answers: readonly string[];
}

/** A puzzle's `choices`, and those of them that its `answer` names. */
export function readChoices(source: TaskSource): Choices {
  const place = [...source.place, 'answer'];
  const options = readOptions(source, 'choices');
  const named = readAccepted(source.fields.answer, place).flatMap(({ text }) => {
    const found = findOptions(text, options);
    if (found.length > 0) return found;
    throw new ContentError(`${quote(text)} is not one of its choices.`, place);
  });
  const right = [...new Set(named)];
  return {
    shown: source.shuffles ? shuffled(options, source.random) : options,
    right,
    answers: right.map((option) => String(options.indexOf(option))),
  };
}
