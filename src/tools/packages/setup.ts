/** What the packager writes into the launch page, and the launcher reads from it. */
import type { Order, Values } from './order.js';

export type Version = '1.2' | '2004';

export interface Setup extends Omit<Order, 'title'> {
  readonly version: Version;
  /** The web address of each file that the package has a copy of, for the editor to open it again. */
  readonly origins?: Values;
}

export const LAUNCHER_FILE = 'scorm-launcher.js';
