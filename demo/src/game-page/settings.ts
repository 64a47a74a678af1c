/** The controls for a tag's attributes and theme. An empty value stands for the default. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Values } from '../../../src/tools/packages/index.js';
import { RESULTS_PAGE } from '../chrome.js';
import { valueOf } from '../light-element.js';
import type { Api, Attribute } from './manifest.js';

type Change = (name: string, value: string) => void;

/** What few hosts need, and is folded away. */
const ADVANCED = [
  'src',
  'poster',
  'loading',
  'storage',
  'storage-key',
  'share-url',
  'date',
  'time-zone',
  'volume',
  'name',
  'required',
];
/** Here it is a switch, which gives it this site's Results page. */
const HAND_IN = 'Asks for the pupil’s name at the end, and gives a code for the Results page.';
const FONTS = {
  'The game’s own': '',
  Serif: 'Georgia, serif',
  Rounded: 'ui-rounded, sans-serif',
  Typewriter: 'ui-monospace, monospace',
};

const THEMES: Readonly<Record<string, Values>> = {
  'The game’s own': {},
  Newsprint: {
    '--game-accent': '#1a1a1a',
    '--game-surface': '#fbf9f4',
    '--game-backdrop': '#e9e4d8',
    '--game-font': FONTS.Serif,
    '--game-radius': '2px',
  },
  Midnight: {
    '--game-accent': '#8ab4ff',
    '--game-surface': '#141a2e',
    '--game-backdrop': '#232c4b',
  },
  Cherry: {
    '--game-accent': '#c8102e',
    '--game-surface': '#ffffff',
    '--game-backdrop': '#ffe3e3',
    '--game-radius': '22px',
  },
};
export const SLOTS = {
  logo: 'The address of your logo, for the title card and the win screen.',
  win: 'A line for the win screen, such as a coupon.',
  'win-link': 'An address for that line to lead to, such as the next lesson.',
};

/** A language goes by its own name for itself. */
function labelOf(name: string, choice: string): string {
  if (name !== 'lang' || !choice) return choice || 'default';
  return new Intl.DisplayNames(choice, { type: 'language' }).of(choice) ?? choice;
}

const withCode = (text: string): unknown[] =>
  text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

const row = (name: string, description: string, control: TemplateResult): TemplateResult => html`
  <div class="setting">
    <label for="set-${name}">${name}</label>
    <p id="about-${name}">${withCode(description)}</p>
    ${control}
  </div>
`;

function select(name: string, options: Values, value: string, change: Change): TemplateResult {
  return html`
    <select
      id="set-${name}"
      aria-describedby="about-${name}"
      @change=${(event: Event) => change(name, valueOf(event))}
    >
      ${Object.entries(options).map(
        ([label, each]) =>
          html`<option value=${each} .selected=${live(each === value)}>${label}</option>`,
      )}
    </select>
  `;
}

function attributeControl(attribute: Attribute, value: string, change: Change): TemplateResult {
  const { name, kind, choices, initial } = attribute;
  if (kind === 'choice') {
    const options = choices.map(
      (each) => [labelOf(name, each), each === initial ? '' : each] as const,
    );
    return select(name, Object.fromEntries(options), value, change);
  }
  if (kind === 'flag') {
    const on = name === 'hand-in' ? RESULTS_PAGE : 'true';
    return html`<input
      type="checkbox"
      role="switch"
      id="set-${name}"
      aria-describedby="about-${name}"
      .checked=${live(value !== '')}
      @change=${() => change(name, value ? '' : on)}
    />`;
  }
  // Not type="number", as `levels` takes ranges. The tag says what it cannot use.
  return html`<input
    type="text"
    id="set-${name}"
    aria-describedby="about-${name}"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${initial || (kind === 'number' ? 'default' : 'none')}
    .value=${value}
    @change=${(event: Event) => change(name, valueOf(event).trim())}
  />`;
}

export function attributeSettings(api: Api, values: Values, change: Change): TemplateResult {
  const rows = (advanced: boolean): TemplateResult[] =>
    api.attributes
      .filter(({ name }) => ADVANCED.includes(name) === advanced)
      .map((each) =>
        row(
          each.name,
          each.name === 'hand-in' ? HAND_IN : each.description,
          attributeControl(each, values[each.name] ?? '', change),
        ),
      );
  return html`${rows(false)}
    <details>
      <summary>More attributes</summary>
      ${rows(true)}
    </details>`;
}

function themeControl(name: string, value: string, color: string, change: Change): TemplateResult {
  if (name.endsWith('font')) return select(name, FONTS, value, change);
  if (name.endsWith('radius')) {
    return html`<input
      type="range"
      id="set-${name}"
      aria-describedby="about-${name}"
      min="0"
      max="32"
      .value=${live(value.replace('px', '') || '14')}
      @input=${(event: Event) => change(name, `${valueOf(event)}px`)}
    />`;
  }
  return html`<input
    type="color"
    id="set-${name}"
    aria-describedby="about-${name}"
    .value=${live(value || color)}
    @input=${(event: Event) => change(name, valueOf(event))}
  />`;
}

export function themeSettings(
  api: Api,
  values: Values,
  colors: Values,
  change: Change,
  replace: (theme: Values) => void,
): TemplateResult {
  const ready = Object.entries(THEMES).map(
    ([label, theme]) =>
      html`<label
        ><input
          type="radio"
          name="theme"
          .checked=${live(JSON.stringify(theme) === JSON.stringify(values))}
          @change=${() => replace(theme)}
        />${label}</label
      >`,
  );
  const rows = api.variables.map(({ name, description }) =>
    row(
      name,
      description,
      themeControl(name, values[name] ?? '', colors[name] ?? '#000000', change),
    ),
  );
  return html`<div class="segments" role="radiogroup" aria-label="Theme">${ready}</div>
    <details>
      <summary>Colours, font and corners</summary>
      ${rows}
    </details>`;
}

export function slotSettings(values: Values, change: Change): TemplateResult {
  const rows = Object.entries(SLOTS).map(([name, description]) => {
    const attribute = { name, description, kind: 'text', choices: [], initial: '' } as const;
    return row(name, description, attributeControl(attribute, values[name] ?? '', change));
  });
  return html`<details>
    <summary>Your logo, and a word for winners</summary>
    ${rows}
  </details>`;
}
