/** The JSON Schemas against the readers. Each reader is asked for its names by a field that none has. */
import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { finish } from '../src/core/model/index.js';
import { parse as parseArrows } from '../src/elements/arrow-pathway/authoring.js';
import { readWhole as readRoom } from '../src/elements/cozy-room/content/read-whole.js';
import { readContent as readPictures } from '../src/elements/memory-sketcher/content/read.js';
import { parse as parseScenario } from '../src/elements/mystery-room/authoring.js';
import { parse as parseRoads } from '../src/elements/road-blocks/authoring.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const STRANGER = '€'.repeat(30);

const through = (parse) => (text) => {
  const warnings = [];
  parse(text, { warn: (message) => warnings.push(message) });
  return warnings;
};
const reading = {
  inSlices: async (job) => finish(job),
  fetchText: async () => '<svg><path d="M0 0H9V9z"/></svg>',
};
const READERS = {
  'arrow-pathway': through(parseArrows),
  'cozy-room': (text) => readRoom(text).warnings,
  'memory-sketcher': async (text) => (await readPictures(text, reading)).warnings,
  'mystery-room': through(parseScenario),
  'road-blocks': through(parseRoads),
};

/** What the docs show, the demo offers and the tests play. */
async function examplesOf(tag) {
  const folder = readdirSync(new URL('../demo/examples', import.meta.url), { recursive: true });
  const files = folder.filter((name) => name.startsWith(tag) && name.endsWith('.json'));
  const snippets = readdirSync(new URL('../docs', import.meta.url))
    .filter((name) => name.startsWith(tag))
    .flatMap((name) => [...read(`docs/${name}`).matchAll(/^```json\n(.*?)^```/gms)])
    .map(([, json]) => json);
  const { default: driver } = await import(`./games/${tag}.js`);
  return [
    driver.content,
    ...[...snippets, ...files.map((name) => read(`demo/examples/${name}`))].map((text) =>
      JSON.parse(text),
    ),
  ];
}

function* objectsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value)) yield value;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

describe('the JSON Schema', () => {
  for (const [tag, warningsOf] of Object.entries(READERS)) {
    it(`of <${tag}> takes the examples, and has the names that the reader has`, async () => {
      const schema = JSON.parse(read(`schemas/${tag}.json`));
      const isValid = new Ajv({ allowUnionTypes: true }).compile(schema);
      const shapes = [...objectsIn(schema)].flatMap(({ properties }) =>
        properties ? [Object.keys(properties)] : [],
      );
      const tried = new Set();
      let compared = 0;

      for (const example of await examplesOf(tag)) {
        expect(isValid(example), JSON.stringify(isValid.errors)).to.equal(true);
        for (const object of objectsIn(example)) {
          const kind = Object.keys(object).sort().join();
          if (tried.has(kind)) continue;
          tried.add(kind);
          object[STRANGER] = 1;
          const [text, isTaken] = [JSON.stringify(example), isValid(example)];
          delete object[STRANGER];
          const warnings = await Promise.resolve(text)
            .then(warningsOf)
            .catch(() => []);
          const names = /€.*, of (.*)\.$/m.exec(warnings.join('\n'))?.[1].split(', ');
          // An object of the author's own names, such as a text's languages, has no list.
          if (!names) continue;
          expect(isTaken, `a stranger among ${kind}`).to.equal(false);
          const isAlike = (shape) =>
            names.every((name) => shape.includes(name)) &&
            shape.every((name) => names.includes(name) || object === example);
          expect(shapes.some(isAlike), `an object of ${names.join(', ')}`).to.equal(true);
          compared++;
        }
      }
      expect(compared).to.be.at.least(2);
    });
  }
});
