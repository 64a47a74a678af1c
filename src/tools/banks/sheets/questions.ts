/** A sheet with a question in each row. */
import { ContentError, quote } from '../../../core/model/index.js';
import type { MysteryRoomPuzzle } from '../../../elements/mystery-room/content/format.js';
import { chosen, matched, ordered, trueOrFalse, type Marking } from '../answers.js';
import type { Bank, Doubt, ImportOptions, Note } from '../entry.js';
import { richOf, type Rich } from '../plain-text.js';
import { puzzleOf } from '../puzzle.js';
import { cellsOf, type Layout, type Role } from './columns.js';
import { readingsOf, type Readings } from './keys.js';
import { placeOf, type Row, type Sheet } from '../../sheets/index.js';

const TRUE = /^(true|verdadero|verdadeiro|vrai|wahr|vero)$/i;
const FALSE = /^(false|falso|faux|falsch)$/i;
const TICKS = /checkbox|select all|multi.?(select|answer|response)|^multiple$/;
const TYPED = /fill|blank|short|typ(ed|ing)|numer/;
const UNMARKED = /poll|survey|essay|open|draw|slide/;

const isSame = (first: readonly number[], second: readonly number[]): boolean =>
  first.join() === second.join();

/** The choices, which may all be in one cell. An empty one keeps its position. */
function choicesOf(row: Row, layout: Layout): string[] {
  const cells = cellsOf(row, layout, 'choice');
  const [only = ''] = cells;
  if (cells.length !== 1) return cells;
  const list = /^\[\s*"([^]*)"\s*\]$/.exec(only)?.[1]?.split(/"\s*,\s*"/);
  const separator = ['\n', '|', ';', ','].find((each) => only.includes(each)) ?? '\n';
  return (list ?? only.split(separator)).map((each) => each.trim());
}

class Questions {
  readonly #readings = new Map<Row, Readings>();
  /** Some answer is given as 0, and none as the last position. */
  readonly #mayCountFromZero: boolean;

  constructor(
    private readonly sheet: Sheet,
    private readonly layout: Layout,
    private readonly answersAre: ImportOptions['answersAre'],
  ) {
    for (const row of sheet.rows)
      this.#readings.set(row, readingsOf(this.#cell(row, 'right'), choicesOf(row, layout)));
    const numbered = [...this.#readings.values()].filter(({ text }) => !text);
    this.#mayCountFromZero =
      !layout.maker &&
      numbered.some((each) => each['positions-from-0'] && !each.positions) &&
      !numbered.some((each) => each.positions && !each['positions-from-0']);
  }

  #cell(row: Row, role: Role): string {
    return cellsOf(row, this.layout, role).find(Boolean) ?? '';
  }

  /** The ways of reading a row's right answer that differ. With more than one, the teacher chooses. */
  #rivals(row: Row): [keyof Readings, number[]][] {
    const readings = this.#readings.get(row) ?? {};
    const ways = (['positions', 'positions-from-0', 'text'] as const).filter(
      (way) => way !== 'positions-from-0' || this.#mayCountFromZero,
    );
    const all = ways.flatMap((way): [keyof Readings, number[]][] => {
      const found = readings[way];
      return found ? [[way, found]] : [];
    });
    const byPosition = all.filter(([way]) => way !== 'text');
    const left = this.layout.isByPosition && byPosition.length > 0 ? byPosition : all;
    return left.filter(
      ([, found], at) => left.findIndex(([, other]) => isSame(found, other)) === at,
    );
  }

  #meaningOf(row: Row, found: readonly number[]): string {
    return found.map((at) => quote(choicesOf(row, this.layout)[at] ?? '')).join(' and ');
  }

  get doubt(): Doubt | undefined {
    const { sheet, layout, answersAre } = this;
    if (!layout.roles.includes('right')) {
      const question = 'No column says which answer is right. Add one headed "Correct", unless:';
      const answers = [{ value: 'first', label: 'The first answer in each row is the right one' }];
      return { option: 'answersAre', question, answers, chosen: answersAre };
    }
    const row = sheet.rows.find((each) => this.#rivals(each).length > 1);
    if (!row) return undefined;
    const ways = {
      positions: 'A position: the first choice is 1, or A',
      'positions-from-0': 'A position: the first choice is 0',
      text: 'The answer itself',
    };
    return {
      option: 'answersAre',
      question: `${placeOf(sheet, row)} gives ${quote(this.#cell(row, 'right'))} as its right answer. What is that, in this sheet?`,
      answers: this.#rivals(row).map(([value, found]) => ({
        value,
        label: `${ways[value]}. So ${this.#meaningOf(row, found)} is right.`,
      })),
      chosen: answersAre,
    };
  }

  #rightOf(row: Row): readonly number[] {
    const { answersAre, layout } = this;
    const key = this.#cell(row, 'right');
    if (!layout.roles.includes('right') && answersAre === 'first') return [0];
    if (!key) throw new ContentError('It does not say which answer is right.');
    const [first, ...others] = this.#rivals(row);
    if (!first)
      throw new ContentError(
        `Its right answer ${quote(key)} is not one of its choices, nor the number or letter of one.`,
      );
    const settled =
      answersAre && answersAre !== 'first' ? this.#readings.get(row)?.[answersAre] : undefined;
    if (settled ?? others.length === 0) return settled ?? first[1];
    const meanings = [first, ...others].map(([way, found]) =>
      way === 'text'
        ? `the answer ${this.#meaningOf(row, found)} itself`
        : `the position of ${this.#meaningOf(row, found)}`,
    );
    throw new ContentError(
      `Its right answer ${quote(key)} is ambiguous: it may be ${meanings.join(', or ')}. Choose which.`,
    );
  }

  /** A point is a decimal point, but for 1.234 in a text, which is left for the game's language to read. */
  #typed(row: Row, answers: readonly string[]): Marking {
    const asNumber = (text: string): string | number =>
      String(Number(text)) === text &&
      text.includes('.') &&
      !(this.sheet.separator && /[1-9]\d*\.\d{3}$/.test(text))
        ? Number(text)
        : text;
    const [first, ...more] = answers
      .map((each) => asNumber(each.trim()))
      .filter((each) => each !== '');
    if (first === undefined) throw new ContentError('It has no answer.');
    const [tolerance, unit] = [
      this.#cell(row, 'tolerance') || undefined,
      this.#cell(row, 'unit') || undefined,
    ];
    return {
      fields: {
        kind: 'typed',
        answer: more.length > 0 ? [first, ...more] : first,
        tolerance,
        unit,
      },
    };
  }

  #markings(row: Row, rich: (text: string) => Rich, note: Note): Marking[] {
    const [key, type] = [this.#cell(row, 'right'), this.#cell(row, 'type').toLowerCase()];
    const choices = choicesOf(row, this.layout);
    const given = choices.filter(Boolean);
    const keys = cellsOf(row, this.layout, 'right').filter(Boolean);
    const wrong = cellsOf(row, this.layout, 'wrong').filter(Boolean);
    if (UNMARKED.test(type) && !key)
      throw new ContentError(`It is of the kind ${quote(type)}, which has no right answer.`);
    if (/order|sequence|sort/.test(type)) {
      const positions = this.#readings.get(row)?.positions;
      const items =
        positions?.length === given.length ? positions.map((at) => choices[at] ?? '') : given;
      return [ordered(items.map(rich), note)];
    }
    if (type.includes('match')) {
      const sides = given.map((pair) => pair.split(/->|→|=|\|/));
      return matched(
        sides.map(([left = '', ...right]) => [rich(left), rich(right.join('='))]),
        note,
      );
    }
    const isBlooketTyping = row.cells
      .slice(this.layout.roles.indexOf('right') + 1)
      .some((cell) => /^typing$/i.test(cell));
    if (isBlooketTyping || (TYPED.test(type) && !key)) return [this.#typed(row, given)];
    if (wrong.length > 0) {
      const answers = [...keys, ...wrong].map((text, at) => ({
        words: rich(text),
        credit: at < keys.length ? 100 : 0,
      }));
      return [chosen(answers, { ticks: keys.length > 1, shuffles: true }, note)];
    }
    if (given.length === 0) {
      if (TRUE.test(key) || FALSE.test(key) || (/true|^t\/?f$/.test(type) && /^[tf]$/i.test(key)))
        return [trueOrFalse(TRUE.test(key) || /^t$/i.test(key))];
      if (this.layout.isByPosition && this.layout.roles.includes('choice'))
        throw new ContentError('It has no answers to choose from.');
      return [
        this.#typed(
          row,
          keys.flatMap((each) => (/^\|.*\|$/.test(each) ? each : each.split('|'))),
        ),
      ];
    }
    const right = this.#rightOf(row);
    if (given.length === 1) return [this.#typed(row, given)];
    const answers = choices.map((text, at) => ({
      words: rich(text),
      credit: right.includes(at) ? 100 : 0,
    }));
    const how = { ticks: new Set(right).size > 1 || TICKS.test(type), shuffles: !key };
    return [chosen(answers, how, note)];
  }

  read(row: Row, note: Note): MysteryRoomPuzzle[] {
    const { layout, sheet } = this;
    const rich = (text: string): Rich => richOf(text, { format: 'plain', note });
    const [written, image] = [this.#cell(row, 'question'), this.#cell(row, 'image')];
    if (!written && !image) throw new ContentError('It has no question text.');
    const extra = row.cells.slice(layout.header?.cells.length ?? layout.roles.length).find(Boolean);
    if (extra && !layout.maker && sheet.separator && sheet.separator !== '\t')
      throw new ContentError(
        `It has more cells than the other rows. Put a text that has "${sheet.separator}" in it in quotes.`,
      );
    if (extra && !layout.maker) note(`${quote(extra)}, at the end of its row, is not used.`);
    const question = richOf(written, {
      format: /^<(p|div)\b/.test(written) ? 'auto' : 'plain',
      note,
    });
    const wording = {
      question: image ? { ...question, pictures: [{ image, alt: '' }] } : question,
      hints: cellsOf(row, layout, 'hint').map((hint) => rich(hint).text),
      explanation: cellsOf(row, layout, 'explanation')
        .map((each) => rich(each).text)
        .filter(Boolean)
        .join('\n'),
    };
    return this.#markings(row, rich, note).map((marking) => puzzleOf(wording, marking, note));
  }
}

export function readQuestionRows(
  sheet: Sheet,
  layout: Layout,
  { answersAre }: ImportOptions,
): Bank {
  const questions = new Questions(sheet, layout, answersAre);
  const { doubt } = questions;
  return {
    format: layout.maker ? `A ${layout.maker} sheet` : 'A sheet of questions',
    entries: sheet.rows.map((row) => ({
      place: placeOf(sheet, row),
      read: (note) => questions.read(row, note),
    })),
    doubts: doubt && [doubt],
  };
}
