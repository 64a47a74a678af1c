/** A tag's settings and events, as custom-elements.json lists them. */
import { TRANSLATED } from '../../../src/core/language/index.js';
import manifestText from '../../../custom-elements.json?raw';

interface Entry {
  readonly name: string;
  readonly description: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
}

interface Declaration {
  readonly tagName?: string;
  readonly attributes: readonly Entry[];
  readonly cssProperties: readonly Entry[];
  readonly events: readonly Entry[];
}

export interface Attribute {
  readonly name: string;
  readonly description: string;
  readonly kind: 'flag' | 'choice' | 'number' | 'text';
  readonly choices: readonly string[];
  readonly initial: string;
}

export interface Api {
  readonly attributes: readonly Attribute[];
  readonly variables: readonly Entry[];
  readonly events: readonly string[];
}

/** HTML's own attribute, which the manifest therefore leaves out. */
const LANG: Entry = {
  name: 'lang',
  description: 'Default: the language of the page.',
  type: { text: ['', 'en', ...TRANSLATED].map((code) => `'${code}'`).join(' | ') },
};

function toAttribute({ name, description, type, default: initial = '' }: Entry): Attribute {
  const types = type?.text ?? '';
  const choices = Array.from(types.matchAll(/'([^']*)'/g), ([, choice = '']) => choice);
  const kind = types.startsWith('boolean')
    ? 'flag'
    : types.startsWith('number')
      ? 'number'
      : 'text';
  return {
    name,
    description,
    choices,
    kind: choices.length > 0 ? 'choice' : kind,
    // A default may be the name of a constant, which would tell a visitor nothing.
    initial: /^[A-Z_]+$/.test(initial) ? '' : initial.replaceAll("'", ''),
  };
}

const DECLARATIONS = (
  JSON.parse(manifestText) as { modules: { declarations: Declaration[] }[] }
).modules.flatMap(({ declarations }) => declarations);

export const TAGS = DECLARATIONS.flatMap(({ tagName }) => tagName ?? []);

export function apiOf(tag: string): Api {
  const found = DECLARATIONS.find((each) => each.tagName === tag);
  if (!found) throw new Error(`custom-elements.json has no <${tag}>. Run "npm run manifest".`);
  return {
    // The content step writes `config`, and a project has its id.
    attributes: [
      ...found.attributes.filter(({ name }) => name !== 'config' && name !== 'project'),
      LANG,
    ].map(toAttribute),
    variables: found.cssProperties,
    events: found.events.map(({ name }) => name),
  };
}
