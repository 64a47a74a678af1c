import type { Call, Dialect } from './dialects.js';

type Api = Partial<Record<string, (...words: string[]) => unknown>>;

/** A window of another origin throws when it is looked into, but still names its parent. */
function apiAbove(start: Window | null, name: string): Api | undefined {
  for (let each = start; each; each = each.parent === each ? null : each.parent) {
    try {
      const api = Reflect.get(each, name) as Api | undefined;
      if (api) return api;
    } catch {
      continue;
    }
  }
  return undefined;
}

/** In this window's parents, then in those of the windows that opened it. */
export function findApi(from: Window, name: string): Api | undefined {
  const openers = [from.opener, from.top?.opener] as (Window | null)[];
  return [from, ...openers].map((start) => apiAbove(start, name)).find(Boolean);
}

/** A learning platform's API. Nothing here throws: what it will not do is false or empty. */
export class Platform {
  constructor(
    private readonly api: Api,
    readonly dialect: Dialect,
  ) {}

  /** A frame that is reloaded may find the session still open. */
  initialize(): boolean {
    return this.#call('initialize', '') === 'true' || this.get(this.dialect.names.learner) !== '';
  }

  get(name: string): string {
    return this.#call('get', name);
  }

  set(name: string, value: string): boolean {
    return this.#call('set', name, value) === 'true';
  }

  commit(): boolean {
    return this.#call('commit', '') === 'true';
  }

  finish(): void {
    this.#call('finish', '');
  }

  #call(call: Call, ...words: string[]): string {
    try {
      // Moodle answers with numbers too, and others with booleans.
      const answer = this.api[this.dialect.calls[call]]?.(...words);
      return ['string', 'number', 'boolean'].includes(typeof answer) ? String(answer) : '';
    } catch {
      return '';
    }
  }
}
