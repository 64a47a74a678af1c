/** docs/api.md, made from the manifest. */
import { format, resolveConfig } from 'prettier';

export const API_PAGE = 'docs/api.md';

const code = (text) => (text === undefined ? '' : `\`${text}\``);
const cell = (text) => text.replaceAll('|', '\\|').replace(/\s+/g, ' ');

function table(heads, rows) {
  const lines = [heads, heads.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

const attributeTable = (attributes) =>
  table(
    ['Attribute', 'Default', 'Meaning'],
    attributes.map((each) => [
      code(each.name),
      code(each.default?.replaceAll("'", '')),
      each.description,
    ]),
  );

const eventTable = (events) =>
  table(
    ['Event', 'When'],
    events.map((each) => [code(each.name), each.description]),
  );

const namesTable = (head, items) =>
  table(
    [head, 'For'],
    items.map(({ name, description }) => [code(name), description]),
  );

export async function apiPage(elements) {
  const [first] = elements;
  const isShared = ({ name }) =>
    elements.every(({ attributes }) => attributes.some((each) => each.name === name));
  const signature = ({ name, parameters = [] }) =>
    `${name}(${parameters.map((each) => each.name)})`;
  const tagSection = ({ tagName, name, description, attributes, events }) => {
    const own = attributes.filter((each) => !isShared(each));
    const ownEvents = events.filter(({ name }) => !first.events.some((each) => each.name === name));
    const heading = `### [\`<${tagName}>\`](${tagName}.md)`;
    return `${heading}\n\n${description} Its class is \`${name}\`.\n\n${own.length > 0 ? attributeTable(own) : ''}\n\n${ownEvents.length > 0 ? eventTable(ownEvents) : ''}`;
  };

  const page = `# API

Made from \`custom-elements.json\` by \`npm run manifest\`; to change it, edit the JSDoc. [The contract](contract.md) says how
content, saves, errors and styling work.

## Attributes

Each has a camelCase property that also takes a string. A change takes effect at any time, and play never rewrites one. A
boolean is false when absent or \`"false"\`. Any other attribute that is empty counts as absent. The native \`lang\` chooses
[the language](contract.md#wording-and-other-languages).

${attributeTable(first.attributes.filter(isShared))}

${elements.map(tagSection).join('\n\n')}

## Read-only properties

Reading never throws.

${table(
  ['Property', 'Is'],
  first.members
    .filter(({ readonly }) => readonly)
    .map((each) => [code(each.name), each.description]),
)}

## Methods

${table(
  ['Method', 'Returns', 'Does'],
  first.members
    .filter(({ kind }) => kind === 'method')
    .map((each) => [code(signature(each)), code(each.return.type.text), each.description]),
)}

## Events

All bubble and are composed. \`detail\` is plain JSON, and always has \`game\` (the tag's name), \`level\`, \`score\` and \`total\`.
Scores are worked out in the browser, where a player can change them. They prove nothing to a server.

${eventTable(first.events)}

## Styling

${namesTable('Variable', first.cssProperties)}

${namesTable('Part', first.cssParts)}

${namesTable('Slot', first.slots)}
`;
  return format(page, { ...(await resolveConfig(API_PAGE)), filepath: API_PAGE });
}
