/** Reads a neighbour's wishes. */
import {
  ContentError,
  isList,
  readChoice,
  readFields,
  readList,
  readNumber,
  type Json,
  type Place,
} from '../../../../../core/model/index.js';
import { RELATIONS, type Ask, type Condition, type Demand, type Names } from '../rules/verdict.js';
import { readColor } from '../../../rules/read-name.js';
import { MAX_ITEMS, MAX_SIDE, THOUSANDTHS } from '../../../rules/room.js';
import type { Color } from '../../../content/colors.js';
import { readKnownName, RICHER_FIELDS, WISH_FIELDS } from '../../../content/read.js';

const MOST_CHOICES = 16;
const DEFAULT_DISTANCE = 3;

type Fields = Partial<Record<(typeof WISH_FIELDS | typeof RICHER_FIELDS)[number], Json>>;

function oneOrMore(value: Json, place: Place): readonly Json[] {
  const list = isList(value) ? readList(value, place, MOST_CHOICES) : [value];
  if (list.length === 0) throw new ContentError('the list is empty.', place);
  return list;
}

const readNames = (value: Json, place: Place): Names =>
  oneOrMore(value, place).flatMap(
    (name) =>
      readKnownName(name, place, (fault) => {
        throw fault;
      }) ?? [],
  );

const readColors = (value: Json, place: Place): Color[] =>
  oneOrMore(value, place).map((color) => readColor(color, place));

function readConditions(fields: Fields, at: (name: string) => Place): Condition[] {
  const { against, awayFrom, distance = DEFAULT_DISTANCE, colours, colors = colours } = fields;
  const conditions = RELATIONS.flatMap((type): Condition[] => {
    const other = fields[type];
    return other === undefined ? [] : [{ type, other: readNames(other, at(type)) }];
  });
  if (against !== undefined)
    conditions.push({ type: readChoice(against, at('against'), ['wall', 'corner']) });
  if (awayFrom !== undefined)
    conditions.push({
      type: 'awayFrom',
      other: readNames(awayFrom, at('awayFrom')),
      distance: readNumber(distance, at('distance'), { min: 1, max: MAX_SIDE, whole: true }),
    });
  if (colors !== undefined)
    conditions.push({ type: 'colors', colors: readColors(colors, at('colors')) });
  return conditions;
}

function readDemand(fields: Fields, place: Place): Demand {
  const at = (name: string): Place => [...place, name];
  const { category, kind = category, count = 1, none, pathTo, budget } = fields;
  const conditions = readConditions(fields, at);
  const [first] = conditions;
  const demands: Demand[] = [];
  if (kind !== undefined)
    demands.push({
      type: 'things',
      what: readNames(kind, place),
      count: readNumber(count, at('count'), { min: 1, max: MAX_ITEMS, whole: true }),
      conditions,
    });
  else if (first?.type === 'colors') demands.push({ ...first, type: 'scheme' });
  else if (first) throw new ContentError('give the "kind" or "category" that it is about.', place);
  if (none !== undefined) demands.push({ type: 'none', what: readNames(none, at('none')) });
  if (pathTo !== undefined) demands.push({ type: 'pathTo', what: readNames(pathTo, at('pathTo')) });
  if (budget !== undefined) {
    const most = readNumber(budget, at('budget'), { min: 0, max: 1e9 });
    demands.push({ type: 'budget', most: Math.round(most * THOUSANDTHS) });
  }
  const [demand, second] = demands;
  if (demand && !second) return demand;
  throw new ContentError(
    'give just one of "kind", "category", "colors", "none", "pathTo" and "budget".',
    place,
  );
}

export function readAsk(value: Json, place: Place, warnings: string[]): Ask {
  const fields = readFields(value, [...WISH_FIELDS, ...RICHER_FIELDS], place, warnings);
  const { star = false } = fields;
  const flag = typeof star === 'boolean' ? String(star) : star;
  return {
    ...readDemand(fields, place),
    star: readChoice(flag, [...place, 'star'], ['true', 'false']) === 'true',
  };
}
