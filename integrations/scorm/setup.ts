/** What the packager writes into the launch page, and the launcher reads from it. */
import type { Values } from '../setting.js';

export type Version = '1.2' | '2004';

export interface Setup {
  readonly version: Version;
  readonly tag: string;
  readonly attributes: Values;
  /** CSS variables. */
  readonly theme: Values;
  readonly slots: Values;
  readonly content: string | undefined;
  /** The web address of each file that the package has a copy of, for the editor to open it again. */
  readonly origins?: Values;
}

export const LAUNCHER_FILE = 'scorm-launcher.js';
