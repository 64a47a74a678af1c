/** `game-tags/memory-sketcher/rules`: for level authors' scripts. It needs no DOM. */
import { finish, readDay } from '../../core/model/index.js';
import { composeScene } from './content/scenes/compose.js';
import type { Picture } from './rules/picture.js';

export { levels } from './content/levels.js';
export { accuracy } from './rules/accuracy.js';

/** The generated picture of a day, such as `"2027-03-01"`. It is the same in every release. */
export function daily(date: string | Date): Picture {
  return finish(composeScene(readDay(date, ['date'])));
}
