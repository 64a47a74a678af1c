/** What a scenario makes use of, told from its JSON before it is read. */
import {
  isDataAddress,
  isList,
  isObject,
  type Json,
  type Place,
} from '../../../core/model/index.js';
import { BASIC_KINDS } from './kinds/index.js';
import { unscrambled } from './scramble.js';
import { CONTAINERS } from './spots.js';

/** `\( … \)` or `$$ … $$`. Splitting a text by it leaves the maths at the odd positions. */
export const MATHS = /(\\\((?:(?!\\\()[^])+?\\\)|\$\$(?!\$)[^]+?\$\$)/;

/** Far deeper than any field lies, and far less than a stack can take. */
export const DEEPEST = 12;
/** The readers refuse any list that is this long. */
const LONGEST_LIST = 1001;

export interface Survey {
  /** Kinds beyond the basic ones, pictures or feedback. */
  readonly hasQuestions: boolean;
  readonly hasVariables: boolean;
  /** Locks, a story or a time limit. */
  readonly hasAdventure: boolean;
  /** It differs from seed to seed. */
  readonly varies: boolean;
  /** The texts that have maths in them. */
  readonly maths: readonly { text: string; place: Place }[];
}

export function survey(json: Json): Survey {
  const used = new Set<string>();
  const maths: { text: string; place: Place }[] = [];
  const visit = (value: Json | undefined, name: string, place: Place): void => {
    if (value === null || value === false || value === undefined || place.length > DEEPEST) return;
    if (name === '$project') return;
    used.add(name);
    if (isList(value)) {
      const within = name === 'puzzles' ? [] : place;
      const label = name === 'puzzles' ? 'puzzle' : 'item';
      for (const [at, item] of value.slice(0, LONGEST_LIST).entries())
        visit(item, name, [...within, `${label} ${at + 1}`]);
    } else if (isObject(value)) {
      for (const [key, field] of Object.entries(value))
        visit(field, name === 'strings' ? name : key.trim().toLowerCase(), [...place, key]);
    } else if (typeof value === 'string' && !isDataAddress(value)) {
      const word = value.trim().toLowerCase();
      if (name === 'kind' && !Object.hasOwn(BASIC_KINDS, word)) used.add('other kind');
      if (name === 'spot' && CONTAINERS.some((each) => each === word)) used.add('containers');
      if (name === 'layout' && word === 'open') used.delete(name);
      if (name !== 'image' && MATHS.test(value)) maths.push({ text: value, place });
    }
  };
  visit(unscrambled(json), '', []);
  const uses = (...names: string[]): boolean => names.some((name) => used.has(name));
  return {
    hasQuestions:
      uses('other kind', 'items', 'pairs', 'gaps', 'text', 'image', 'feedback') || maths.length > 0,
    hasVariables: uses('vars', 'formula', 'draw'),
    hasAdventure: uses('layout', 'doors', 'containers', 'intro', 'timelimit'),
    varies: uses('vars', 'draw', 'shuffle', 'layout'),
    maths,
  };
}
