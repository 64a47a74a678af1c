import type { Plugin } from 'vite';

/** Takes the indentation out of <cozy-room>'s models, which are lines of text. */
export function compactModels(): Plugin {
  return {
    name: 'compact-models',
    transform: {
      filter: { id: /cozy-room\/content\/items\// },
      handler: (code) => ({ code: code.replace(/\n[ \t]+/g, '\n'), map: null }),
    },
  };
}
