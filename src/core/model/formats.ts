/** What the games' public types are made of. Their content's types also make the JSON Schemas. */
import type { GameSave } from './save.js';

/** Words for the player: one text, or one for each language code. */
export type Words = string | number | { readonly [language: string]: string };

export interface CommonContent {
  readonly $schema?: string;
  /** The editor's own settings. A game ignores them. */
  readonly $project?: { readonly [setting: string]: unknown };
  readonly version?: 1;
  /** Shown on the title card in place of the game's title. */
  readonly name?: Words;
  /** Replaces interface wording, by the names in `dist/locales/en.json`. */
  readonly strings?: { readonly [name: string]: Words };
}

/** Rows between line breaks or bars, a list of rows, or a list of lists of tiles. */
export type WrittenGrid = string | readonly (string | readonly (string | number)[])[];

/** The game's own fields are absent until it has been loaded or played. */
export type StateWith<Fields> = GameSave & Partial<Readonly<Fields>>;
