/** All that has a say in which save is a tag's. */
export interface TagFacts {
  readonly game: string;
  /** Its `storage-key`, else its `id`. */
  readonly given?: string;
  readonly project?: string;
  readonly isDaily?: boolean;
  /** The page's, as `addressOf` spells it. */
  readonly address: string;
  readonly src?: string;
  readonly seed?: string;
  readonly levels?: string;
  /** A fingerprint of its content and `levels`. */
  readonly content: string;
  /** The same of each unnamed tag of this game, `src` and `seed` on the page, in order. */
  readonly contentsOnPage: readonly string[];
  /** Only on the iframe page: a fingerprint of its `config`, as all frames have one address. */
  readonly frameConfig?: string;
  /** Only there too: `content` as it was before the editor put a project's title first in it. */
  readonly untitledContent?: string;
  /** Its save opens with any content, as a room does. */
  readonly keepsWork?: boolean;
}
