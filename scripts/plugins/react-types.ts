import type { Plugin } from 'vite';
import { ELEMENTS, type Element } from './elements.js';

const member = (name: string, description: string, type: string): string =>
  `  /** ${description} */\n  '${name}'?: ${type};`;

/**
 * Attributes go by their own names and not their properties', as a server renders props as written.
 * React gives a custom element's `on…` prop to the event that has exactly the rest of its name.
 */
function propsOf({ name, attributes, events }: Element): string {
  const members = [
    ...attributes.map((each) => member(each.name, each.description, each.type.text)),
    ...events.map((each) =>
      member(
        `on${each.name}`,
        each.description,
        `Listener<${name}, ${name}EventMap['${each.name}']>`,
      ),
    ),
  ];
  return `interface ${name}Props extends ElementProps<${name}> {\n${members.join('\n')}\n}`;
}

function declarations(): string {
  const tags = ELEMENTS.map(({ tagName, name }) => `      '${tagName}': ${name}Props;`);
  return `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ${ELEMENTS.map(({ name }) => `${name}, ${name}EventMap`).join(', ')} } from './game-tags.js';

export * from './game-tags.js';
// Without this, a declaration file exports all that it declares.
export {};

type ElementProps<Game> = DetailedHTMLProps<HTMLAttributes<Game>, Game>;
type Listener<Game, Heard> = (event: Heard & { currentTarget: Game }) => void;

${ELEMENTS.map(propsOf).join('\n\n')}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${tags.join('\n')}
    }
  }
}
`;
}

/** Writes types/react.d.ts: the tags in React's JSX, by the manifest. */
export function reactTypes(): Plugin {
  return {
    name: 'react-types',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'types/react.d.ts', source: declarations() });
    },
  };
}
