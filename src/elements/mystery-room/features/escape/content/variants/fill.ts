/** Puts one player's values into a scenario's JSON, which is then read like any other. */
import {
  asLocale,
  ContentError,
  isList,
  isObject,
  localise,
  messageOf,
  Random,
  readFields,
  readString,
  type Json,
  type JsonObject,
  type Place,
} from '../../../../../../core/model/index.js';
import { decimalMarkOf } from '../../../../content/marking/numbers.js';
import { DEEPEST, MATHS } from '../../../../content/survey.js';
import { compile } from './formula.js';
import { assign, lookupIn, readVariables, type Values, type Variable } from './variables.js';

/** A formula is tried with every combination of values, or with this many where there are more. */
const MOST_TRIALS = 300;
const MOST_DEALS = 50;
/** These are names and settings, and not words for the player. */
const UNFILLED = ['vars', 'formula', 'id', 'kind', 'spot', 'strings', 'puzzles', '$project'];
const BLANK = /\{(?:=([^{}]+)|([\p{L}_][\p{L}\p{M}\d_]*))\}/gu;

/** TeX whose next group is an argument, which holds a value together by itself. */
const TAKES_GROUP =
  /(?:[\^_]|\\(?:[dt]?frac|binom)(?:\{(?:[^{}]|\{[^{}]*\})*\})?|\\sqrt(?:\[[^\]]*\])?|\\(?:text|math|over)[a-z]*) *$/;
/** TeX after which a minus sign would be a second sign, or would make a product into a difference. */
const TAKES_FACTOR = /(?:[-+−*×·÷/\d)}]|\\(?:times|cdot|div|pm|mp|pi)|(?<![\\a-z])[a-z]+) *$/i;

/** Whether a negative value between these needs brackets, as in (−3)² and 5 − (−3). */
function needsBrackets(before: string, after: string, isMaths: boolean): boolean {
  const isRaised = /^ *[\^²³⁴-⁹]/.test(after);
  if (!isMaths) return isRaised;
  if (TAKES_GROUP.test(before)) return false;
  const isAfterWords = /\\(?:text[a-z]*|mbox|begin)\{[^{}]*\} *$/.test(before);
  return isRaised || after.startsWith('!') || (TAKES_FACTOR.test(before) && !isAfterWords);
}

function filledText(text: string, values: Values, lang: string, place: Place): string {
  const fillPart = (part: string, isMaths: boolean): string =>
    part.replace(BLANK, (blank, formula: string | undefined, name: string, at: number) => {
      // The c of \begin{array}{c} is TeX's own.
      if (isMaths && part.slice(0, at).endsWith('{array}')) return blank;
      const value = formula ? compile(formula, place)(lookupIn(values)) : values.get(name);
      if (value === undefined) return blank;
      const mark = decimalMarkOf(asLocale(lang));
      const words =
        typeof value === 'number'
          ? String(value).replace('.', isMaths && mark === ',' ? '{,}' : mark)
          : localise(value, lang.toLowerCase().split(/[-_]/)[0] ?? '');
      const [before, after] = [
        part.slice(Math.max(0, at - 100), at),
        part.slice(at + blank.length),
      ];
      const isBracketed = /^-\d/.test(words) && needsBrackets(before, after, isMaths);
      const whole = isBracketed ? `(${words})` : words;
      // In TeX the braces stay, so that \frac{a}{b} and x^{a} keep their shape.
      return isMaths ? `{${whole}}` : whole;
    });
  return text
    .split(MATHS)
    .map((part, at) => fillPart(part, at % 2 === 1))
    .join('');
}

function filled(value: Json, values: Values, lang: string, place: Place): Json {
  if (typeof value === 'string')
    return value.includes('{') ? filledText(value, values, lang, place) : value;
  if (place.length > DEEPEST) return value;
  if (isList(value))
    return value.map((item, at) => filled(item, values, lang, [...place, `item ${at + 1}`]));
  if (!isObject(value)) return value;
  const isFeedback = place.at(-1)?.toLowerCase() === 'feedback';
  const entries = Object.entries(value).map(([key, field]): [string, Json] => {
    if (field === undefined || (!isFeedback && UNFILLED.includes(key.trim().toLowerCase())))
      return [key, field ?? null];
    const own = /^(?!id)[a-z]{2}$/.test(key) && !isFeedback ? key : lang;
    const name = isFeedback ? filledText(key, values, lang, place) : key;
    return [name, filled(field, values, own, [...place, key])];
  });
  return Object.fromEntries(entries);
}

/** A result such as 1/3 cannot be typed whole, so two decimal places will do. */
function usualTolerance(answer: number): number {
  const isEndless = !Number.isInteger(answer) && answer !== Number(answer.toPrecision(8));
  return isEndless ? Math.min(0.005, Math.abs(answer) * 0.05) : 0;
}

/** Throws for the first values that a formula has no answer for, and names them. */
function prove(work: (values: Values) => unknown, variables: readonly Variable[]): void {
  const combinations = variables.reduce((product, { count }) => product * count, 1);
  const random = new Random('trials');
  for (let trial = 0; trial < Math.min(combinations, MOST_TRIALS); trial++) {
    let rest = trial;
    const values = assign(variables, ({ count }) => {
      if (combinations > MOST_TRIALS) return random.integer(0, count - 1);
      const position = rest % count;
      rest = Math.floor(rest / count);
      return position;
    });
    try {
      work(values);
    } catch (error) {
      const when = [...values].map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
      if (when.length === 0 || !/by zero|result is not/.test(messageOf(error))) throw error;
      throw new ContentError(`${messageOf(error).slice(0, -1)} when ${when.join(', ')}.`);
    }
  }
}

export interface Filling {
  /** The scenario's own variables, which every puzzle can use. */
  readonly shared: readonly Variable[];
  readonly pick: (variable: Variable) => number;
  readonly lang: string;
  readonly hasTolerance: boolean;
  readonly proves: boolean;
}

export function fillPuzzle(puzzle: Json, place: Place, filling: Filling): Json {
  if (!isObject(puzzle)) return puzzle;
  const at = [...place, 'formula'];
  const own = readFields(puzzle, ['vars', 'formula', 'answer', 'tolerance'], place);
  const variables = [...filling.shared, ...readVariables(own.vars, [...place, 'vars'])];
  const work = own.formula === undefined ? undefined : compile(readString(own.formula, at), at);
  if (work && own.answer !== undefined)
    throw new ContentError('give "answer" or "formula", but not both.', at);
  if (filling.proves) prove((values) => work?.(lookupIn(values)), variables);
  const values = assign(variables, filling.pick);
  const written = values.size > 0 ? filled(puzzle, values, filling.lang, place) : puzzle;
  if (!work || !isObject(written)) return written;
  const answer = work(lookupIn(values));
  const isSet = own.tolerance !== undefined || filling.hasTolerance;
  return { ...written, answer, ...(!isSet && { tolerance: usualTolerance(answer) }) };
}

function fillOnce(json: JsonObject, seed: string, lang: string, proves: boolean): Json {
  const { vars, puzzles, tolerance } = readFields(json, ['vars', 'puzzles', 'tolerance'], []);
  const shared = readVariables(vars, ['vars']);
  const pickFor = (owner: string) => (variable: Variable) => {
    const stream = `${seed} ${shared.includes(variable) ? '' : owner} ${variable.name}`;
    return new Random(stream).integer(0, variable.count - 1);
  };
  const rest = shared.length > 0 ? filled(json, assign(shared, pickFor('')), lang, []) : json;
  if (!isList(puzzles) || !isObject(rest)) return rest;
  const usual = { shared, lang, proves, hasTolerance: tolerance !== undefined };
  return {
    ...rest,
    puzzles: puzzles.map((puzzle, at) =>
      fillPuzzle(puzzle, [`puzzle ${at + 1}`], { ...usual, pick: pickFor(String(at)) }),
    ),
  };
}

/** The seedless version is proved. Where a rare draw still has no answer, its player gets another. */
export function fill(json: Json, seed: string, lang = 'en'): Json {
  if (!isObject(json)) return json;
  for (let deal = 0; ; deal++) {
    try {
      return fillOnce(json, `${seed} ${deal}`, lang, seed === '');
    } catch (error) {
      if (seed === '' || deal === MOST_DEALS) throw error;
    }
  }
}
