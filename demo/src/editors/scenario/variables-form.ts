/** `vars`, of a question or of the whole room. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isList, isObject, type JsonObject } from '../../../../src/core/model/index.js';
import { isRange, MOST_VALUES } from '../../../../src/elements/mystery-room/editing.js';
import { valueOf } from '../../light-element.js';
import { choiceField } from '../fields.js';
import {
  addButton,
  amount,
  entry,
  headed,
  list,
  plain,
  words,
  type Row,
} from '../json/controls.js';
import { fieldOf, listIn, objectIn, type Slot, type Value } from '../json/slot.js';

const WAYS = [
  ['range', 'A number in a range'],
  ['list', 'One of a list'],
  ['formula', 'Worked out'],
] as const;
const FIRST_OF: Readonly<Record<string, JsonObject>> = {
  range: { min: 2, max: 9 },
  list: { list: [] },
  formula: { formula: '' },
};

function spelledOut(domain: Value): JsonObject {
  if (isObject(domain)) return domain;
  if (!isList(domain) || !isRange(domain)) return { list: listIn(domain) };
  const [min, max, step] = domain;
  return { min, max, step };
}

const valueRow = ({ slot, name, remove }: Row): TemplateResult =>
  entry(name, (isObject(slot.value) ? words : amount)(name, slot, { isRow: true }), remove);

function domainFields(way: string, slot: Slot): TemplateResult {
  const own = slot.field(way);
  if (way === 'formula')
    return plain(
      'From the other variables',
      own.seenAs(own.value, (value) => value ?? ''),
      { placeholder: 'a * b' },
    );
  if (way === 'list')
    return list(
      own.seenAs(own.value, (value) => value ?? []),
      { title: 'Values', noun: 'Value', add: 'Add a value', least: 1, most: MOST_VALUES },
      valueRow,
    );
  return html`<div class="row narrow">
    ${amount('From', slot.field('min'))} ${amount('To', slot.field('max'))}
    ${amount('Step', slot.field('step'), { placeholder: '1' })}
  </div>`;
}

export function variablesForm(holder: Slot): TemplateResult {
  const slot = holder.group('vars');
  // These names differ by letter case, so they are no fields.
  const variables = objectIn(slot.value);
  const entries = Object.entries(variables);
  const rows = entries.map(([name, domain], at) => {
    const own = slot.seenAs(
      spelledOut(domain),
      (changed) => ({ ...variables, [name]: changed }),
      name,
    );
    const way =
      ['list', 'formula'].find((each) => fieldOf(own.value, each) !== undefined) ?? 'range';
    const rename = (event: Event): void => {
      const typed = valueOf(event).trim();
      slot.set(
        Object.fromEntries(
          entries.with(at, [typed && !Object.hasOwn(variables, typed) ? typed : name, domain]),
        ),
      );
    };
    const body = html`
      <div class="row narrow">
        <label class="field"
          >Name<input type="text" .value=${live(name)} @change=${rename}
        /></label>
        ${choiceField('Is', way, WAYS, (chosen) => own.set(FIRST_OF[chosen]))}
      </div>
      ${domainFields(way, own)}
    `;
    return entry(`Variable ${name}`, body, () =>
      slot.set(Object.fromEntries(entries.toSpliced(at, 1))),
    );
  });
  const free = Array.from('abcdefghijklmnopqrstuvwxyz').find((name) => !(name in variables));
  const add = (): void => slot.set({ ...variables, [free ?? '']: FIRST_OF.range });
  return headed(
    'Variables. Write {a} in any text.',
    html`${rows}${addButton('Add a variable', add, !free)}`,
  );
}
