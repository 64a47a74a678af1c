import { readFileSync } from 'node:fs';

const LANG = { name: 'lang', description: 'The language: `en` or `th`.' };

/** Each tag's attributes by the manifest, for the integrations' allow-lists and forms. */
export function allowedAttributes() {
  const { modules } = JSON.parse(
    readFileSync(new URL('../custom-elements.json', import.meta.url), 'utf8'),
  );
  const describe = ({ name, description, type }) => ({
    name,
    description,
    isFlag: type?.text.includes('boolean') ?? false,
    choices: [...(type?.text.matchAll(/'([^']+)'/g) ?? [])].map(([, choice]) => choice),
  });
  const elements = modules.flatMap(({ declarations }) => declarations);
  return Object.fromEntries(
    elements.map(({ tagName, attributes }) => [tagName, [...attributes, LANG].map(describe)]),
  );
}
