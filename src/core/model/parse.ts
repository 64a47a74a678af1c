import type { Content, Level } from './rules.js';
import { cleanText } from './source-text.js';

export interface ParseOptions {
  /** Hears of each fault that the tag would open the content in spite of. */
  readonly warn?: (message: string) => void;
}

/** Every game's public `parse`: its reader, on text or a file's bytes. */
export function parseWith<GameLevel extends Level>(
  read: (text: string) => Content<GameLevel>,
  source: string | Uint8Array,
  { warn }: ParseOptions = {},
): { levels: readonly GameLevel[] } {
  const { levels, warnings = [] } = read(cleanText(source));
  for (const warning of warnings) warn?.(warning);
  return { levels };
}
