/** The public types. `npm run manifest` makes the content's JSON Schema from them. */
import type { CommonContent, StateWith, Words } from '../../../core/model/index.js';

export interface StandInContent extends CommonContent {
  readonly levels?: readonly {
    readonly name?: Words;
    readonly start?: number;
    readonly flag: number;
  }[];
}

export type StandInState = StateWith<{ moves: string }>;

/** What `game-win` adds. */
export interface StandInFigures {
  moves: number;
  par: number;
}
