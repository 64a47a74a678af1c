/** `hand-in`: a game that ends in a result code. */
import type { Feature, Host } from '../../runtime/index.js';
import { HandIn } from './hand-in.js';
import { locales } from './locales/index.js';
import { Outcome } from './outcome.js';
import { handInStyles } from './styles.js';

export function createFeature(host: Host): Feature {
  const outcome = new Outcome();
  return {
    locales,
    extend: (game) => ({
      ...game,
      rules: outcome.keptIn(game.rules),
      styles: [...game.styles, handInStyles],
      read(text, reading) {
        outcome.text = text;
        return game.read(text, reading);
      },
    }),
    join: (context) => new HandIn(context, outcome, String(host.attributes.handIn)),
  };
}
