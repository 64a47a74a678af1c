import { ContentError, messageOf } from './content-error.js';

export type GameErrorCode = 'content' | 'fetch' | 'load' | 'webgl' | 'attribute' | 'save';

/** Why a game cannot run. */
export class Failure extends Error {
  override name = 'GameError';

  constructor(
    readonly code: GameErrorCode,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }

  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    if (error instanceof ContentError) return new Failure('content', error.message, error);
    return new Failure('load', `The game's code could not be loaded: ${messageOf(error)}`, error);
  }
}
