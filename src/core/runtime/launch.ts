/** The way into the heavy half of the core, which the shell fetches when a game is wanted. */
import {
  findContentSource,
  toText,
  type Handover,
  type Host,
  type SaveSlot,
} from '../element/index.js';
import { CORE_STRINGS } from '../hud/index.js';
import {
  quote,
  selectLevels,
  Session,
  toCourse,
  type Course,
  type GameTypes,
} from '../model/index.js';
import type { GameDefinition, GameSpec } from './game.js';
import { Runtime } from './runtime.js';

/** Reads the content, and gives a function that puts the game together. */
export async function launch(
  host: Host,
  definition: GameDefinition<GameSpec>,
  text: string | undefined,
  signal: AbortSignal,
): Promise<(slot: SaveSlot, handover: Handover | undefined) => Runtime> {
  const reading = { options: host.options(), baseUrl: contentBaseUrl(host), signal };
  const { levels, strings = {}, warnings = [] } = await definition.read(text, reading);
  return (slot, handover) => {
    const { wording } = host;
    wording.builtIn = { ...CORE_STRINGS, ...definition.strings };
    wording.custom = strings;
    const unknownNames = Object.keys(strings).filter((name) => !wording.has(name));
    const faults = unknownNames.map((name) => `Strings: there is no wording named ${quote(name)}.`);

    const course = offeredLevels(host, toCourse(definition.rules, levels));
    const session = new Session(host.tag, definition.rules, course);
    const runtime = new Runtime(host, definition, session, slot, handover);
    for (const message of [...warnings, ...faults]) host.warn('content', message);
    return runtime;
  };
}

function contentBaseUrl({ element }: Host): string {
  const source = findContentSource(element);
  const isFetched = source && 'url' in source && URL.canParse(source.url, element.baseURI);
  return isFetched ? new URL(source.url, element.baseURI).href : element.baseURI;
}

function offeredLevels({ element, read }: Host, course: Course<GameTypes>): Course<GameTypes> {
  const choice = toText(element.levels);
  if (choice === undefined) return course;
  const { indexes, exact } = selectLevels(choice, course.length);
  const used = indexes.length === 1 ? `level ${(indexes[0] ?? 0) + 1}` : `${indexes.length} levels`;
  read.check('levels', choice, exact, `a level or a range within 1-${course.length}`, used);
  return indexes.flatMap((index) => course[index] ?? []);
}
