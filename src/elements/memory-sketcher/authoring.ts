/** `game-tags/memory-sketcher/rules`: for level authors' scripts. It needs no DOM. */
export { levels } from './content/levels.js';
export { accuracy } from './rules/accuracy.js';
