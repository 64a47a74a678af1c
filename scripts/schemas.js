/** The JSON Schema of each game's content, from the type in its `content/format.ts`. */
import { existsSync } from 'node:fs';
import { createGenerator } from 'ts-json-schema-generator';

const formatOf = (tag) => `src/elements/${tag}/content/format.ts`;

/** By the path of each one's file. */
export function schemasOf(elements) {
  const generator = createGenerator({
    path: formatOf('*'),
    tsconfig: 'tsconfig.json',
    skipTypeCheck: true,
    topRef: true,
  });
  const files = elements
    .filter(({ tagName }) => existsSync(formatOf(tagName)))
    .map(({ tagName, name }) => {
      const schema = {
        title: `Content for <${tagName}>`,
        ...generator.createSchema(`${name}Content`),
      };
      return [`schemas/${tagName}.json`, `${JSON.stringify(schema, null, 2)}\n`];
    });
  return Object.fromEntries(files);
}
