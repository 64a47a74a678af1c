/**
 * The longest shortcode, or a block's encoded content. It is half of the 8 MB that PHP takes in a
 * form by default, which leaves room for the rest of the post. docs/embedding.md has the measurements.
 */
export const MOST_POST_CHARACTERS = 4_000_000;
