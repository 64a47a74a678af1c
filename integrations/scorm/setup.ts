/** What the packager writes into the launch page, and the launcher reads from it. */
import type { Values } from '../setting.js';

export const VERSIONS = ['1.2', '2004'] as const;

export type Version = (typeof VERSIONS)[number];

export interface Setup {
  readonly version: Version;
  readonly tag: string;
  readonly attributes: Values;
  /** CSS variables. */
  readonly theme: Values;
  readonly slots: Values;
  readonly content: string | undefined;
}

export const LAUNCHER_FILE = 'scorm-launcher.js';
