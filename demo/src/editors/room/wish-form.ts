/** One wish, of any kind that a neighbour can have. */
import { html, nothing, type TemplateResult } from 'lit';
import { range, type Json } from '../../../../src/core/model/index.js';
import {
  CATEGORIES,
  COLORS,
  ENTRIES,
  isCategory,
} from '../../../../src/elements/cozy-room/editing.js';
import { choiceField, iconButton, stepper } from '../fields.js';
import { adder, amount, entry, menu, tickBox, type Options, type Row } from '../json/controls.js';
import { fieldOf, listIn, textIn, withFields, type Slot, type Value } from '../json/slot.js';

const MOST_WANTED = 20;

const THINGS: Options = [
  ...CATEGORIES.map((name) => [name, `Any: ${name.replaceAll('-', ' ')}`] as const),
  ...ENTRIES.map(({ kind, name }) => [kind, name] as const).sort(([, a], [, b]) =>
    a.localeCompare(b),
  ),
];
const PAINTS: Options = Object.entries(COLORS).map(([name, { en }]) => [name, en]);

/** By the field that makes a wish one of that kind, with what it begins as. */
const KINDS: Readonly<Record<string, readonly [label: string, first: Json]>> = {
  kind: ['Something in the room', 'pets'],
  none: ['None of something', 'tv'],
  pathTo: ['A clear path from the door', 'bed'],
  budget: ['A budget', 200],
  colors: ['A colour scheme', ['blue', 'white']],
};
const CONDITIONS: Readonly<Record<string, readonly [label: string, first: Json]>> = {
  on: ['Standing on', 'sofa'],
  beside: ['Beside', 'bed'],
  facing: ['Facing', 'tv'],
  under: ['Under', 'window'],
  against: ['Against', 'wall'],
  awayFrom: ['Away from', 'door'],
  colors: ['In the colour', 'blue'],
};

export const FIRST_WISH = { category: 'pets' };

const optionsOf = (table: typeof KINDS): Options =>
  Object.entries(table).map(([name, [label]]) => [name, label]);

/** A menu for each name, where any of them will do. */
function names(label: string, slot: Slot, known: Options): TemplateResult {
  const chosen = listIn(slot.value).map(textIn);
  // A file may spell a name in its own way, or give a hex colour.
  const options = [
    ...known,
    ...chosen
      .filter((name) => !known.some(([each]) => each === name))
      .map((name) => [name, name] as const),
  ];
  const store = (all: string[]): void => slot.set(all.length > 1 ? all : all[0]);
  const menus = range(chosen.length).map((at) =>
    choiceField(
      at > 0 ? 'Or' : label,
      chosen[at] ?? '',
      at > 0 ? [['', 'Nothing else'], ...options] : options,
      (name) => store(chosen.with(at, name).filter(Boolean)),
    ),
  );
  return html`<div class="row names">
    ${menus} ${adder('Or', known, (name) => store([...chosen, name]))}
  </div>`;
}

const fieldFor = (wish: Slot, name: string): Slot =>
  wish.field(name === 'colors' && fieldOf(wish.value, 'colours') ? 'colours' : name);

function condition(wish: Slot, name: string, label: string): TemplateResult {
  const slot = fieldFor(wish, name);
  const body =
    name === 'against'
      ? menu(label, slot, [
          ['wall', 'A wall'],
          ['corner', 'A corner'],
        ])
      : html`${names(label, slot, name === 'colors' ? PAINTS : THINGS)}
        ${name === 'awayFrom' ? amount('By this many tiles', wish.field('distance'), { placeholder: '3' }) : nothing}`;
  return entry(label, body, () => slot.set(undefined));
}

function things(wish: Slot): TemplateResult {
  const store = (name: Value): Value =>
    withFields(wish.value, {
      kind: undefined,
      category: undefined,
      [typeof name === 'string' && isCategory(name) ? 'category' : 'kind']: name,
    });
  const what = wish.seenAs(fieldOf(wish.value, 'kind') ?? fieldOf(wish.value, 'category'), store);
  const count = wish.field('count');
  const has = ([name]: Options[number]): boolean => fieldFor(wish, name).value !== undefined;
  const conditions = optionsOf(CONDITIONS);
  return html`
    ${names('Thing', what, THINGS)}
    ${stepper('Wanted', Number(count.value ?? 1), [1, MOST_WANTED], (to) => count.set(to > 1 ? to : undefined))}
    ${conditions.filter(has).map(([name, label]) => condition(wish, name, label))}
    ${adder(
      'Say where or how',
      conditions.filter((each) => !has(each)),
      (name) => wish.field(name).set(CONDITIONS[name]?.[1]),
    )}
  `;
}

export function wishForm({ slot: wish, name, remove }: Row): TemplateResult {
  const isOf = (kind: string): boolean => fieldFor(wish, kind).value !== undefined;
  const kind = (isOf('category') ? undefined : Object.keys(KINDS).find(isOf)) ?? 'kind';
  const star = wish.field('star');
  const forms: Record<string, () => TemplateResult> = {
    kind: () => things(wish),
    none: () => names('None of', wish.field('none'), THINGS),
    pathTo: () => names('The path leads to', wish.field('pathTo'), THINGS),
    budget: () => amount('Spend at most', wish.field('budget')),
    colors: () => names('Walls and furniture in', fieldFor(wish, 'colors'), PAINTS),
  };
  return html`
    <fieldset>
      <legend>${name}</legend>
      ${choiceField('It asks for', kind, optionsOf(KINDS), (to) => wish.set(withFields({}, { [to]: KINDS[to]?.[1], star: star.value })))}
      ${forms[kind]?.()}
      <div class="row spread">
        ${tickBox('Only for a star', textIn(star.value) === 'true', (isOn) => star.set(isOn || undefined))}
        ${iconButton('trash', `Delete ${name.toLowerCase()}`, remove)}
      </div>
    </fieldset>
  `;
}
