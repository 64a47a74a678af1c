import { LitElement } from 'lit';
import { property } from 'lit/decorators/property.js';
import { coerced, toFlag, toNumberIfPossible } from './coerce.js';

/** The attributes that every tag has. Play never rewrites them. */
export abstract class GameAttributes extends LitElement {
  /** The game's content as text; as a property, also as an object. */
  @property() config?: string | object;

  /** The game's content, by URL. */
  @property() src?: string;

  /** The level to open, from 1. Default: where the player left off. */
  @property() @coerced(toNumberIfPossible) level?: number | string;

  /** Offers only these levels, such as `3` or `1-5`, numbered anew from 1. */
  @property() levels?: number | string;

  /** When to load: `lazy` (near the viewport), `click` (on Play) or `eager` (at once). */
  @property() loading: 'lazy' | 'click' | 'eager' = 'lazy';

  /** Starts when first visible, unless another game is playing; silent until touched. */
  @property() @coerced(toFlag) autostart: boolean | string = false;

  /** The URL of an image to show until the first frame. */
  @property() poster?: string;

  /** Hints allowed per level; `0` hides the button. */
  @property({ attribute: 'max-hints' }) @coerced(toNumberIfPossible) maxHints?: number | string;

  /** Silences the game. The player also has a mute button. */
  @property() @coerced(toFlag) muted: boolean | string = false;

  /** From 0 to 1. */
  @property() @coerced(toNumberIfPossible) volume: number | string = 1;

  /** `local` keeps progress in `localStorage`; `off` keeps none. */
  @property() storage: 'local' | 'off' = 'local';

  /** Names the save. Default: the `id`, else the page's path with `src`, `seed` and `levels`. */
  @property({ attribute: 'storage-key' }) storageKey?: string;
}
