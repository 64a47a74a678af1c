/** `game-tags/mystery-room/rules`: for scenario authors' scripts. It needs no DOM. */
import { parseJson, parseWith, type ParseOptions } from '../../core/model/index.js';
import { readScenario } from './content/read.js';
import type { Scenario } from './content/scenario.js';

/** Reads a scenario as the tag does, from text or a file's bytes. Throws what the tag would show. */
export function parse(
  text: string | Uint8Array,
  options?: ParseOptions,
): { levels: readonly Scenario[] } {
  return parseWith((clean) => readScenario(parseJson(clean)), text, options);
}
