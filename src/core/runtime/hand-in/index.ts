/** The way into `hand-in`: a chunk of its own, which a tag without the attribute never fetches. */
import type { GameDefinition, GameSpec } from '../game.js';
import type { Host } from '../host.js';
import { asJob } from '../slices.js';
import { HandIn } from './hand-in.js';
import { strings } from './locales/index.js';
import { Outcome } from './outcome.js';
import { handInStyles } from './styles.js';

/** A game that ends in a result code. `text` is the host's content. */
export function withHandIn(
  host: Host,
  game: GameDefinition<GameSpec>,
  text: string | undefined,
): GameDefinition<GameSpec> {
  const outcome = new Outcome(text);
  return {
    ...game,
    rules: outcome.keptIn(game.rules),
    strings: { ...strings, ...game.strings },
    styles: [...game.styles, handInStyles],
    *create(context) {
      const handIn = new HandIn(context, outcome, String(host.attributes.handIn));
      Object.assign(context, { handInButton: () => handIn.button() });
      return handIn.attachTo(yield* asJob(game.create(context)));
    },
  };
}
