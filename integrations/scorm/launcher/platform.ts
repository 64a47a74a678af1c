import type { Call, Dialect } from './dialects.js';

type Api = Partial<Record<string, (...words: string[]) => unknown>>;

export interface FoundApi {
  readonly api: Api;
  readonly owner: Window;
}

/** A window of another origin throws when it is looked into, but still names its parent. */
function apiAbove(start: Window | null, name: string): FoundApi | undefined {
  for (let each = start; each; each = each.parent === each ? null : each.parent) {
    try {
      const api = Reflect.get(each, name) as Api | undefined;
      if (api) return { api, owner: each };
    } catch {
      continue;
    }
  }
  return undefined;
}

/** In this window's parents, then in those of the windows that opened it. */
export function findApi(from: Window, name: string): FoundApi | undefined {
  const openers = [from.opener, from.top?.opener] as (Window | null)[];
  return [from, ...openers].map((start) => apiAbove(start, name)).find(Boolean);
}

/** A learning platform's API. Nothing here throws: what it will not do is false or empty. */
export class Platform {
  constructor(
    private readonly api: Api,
    readonly dialect: Dialect,
  ) {}

  get isOpen(): boolean {
    return this.get(this.dialect.names.learner) !== '';
  }

  /** Some platforms open the session themselves, and refuse to do so twice. */
  initialize(): boolean {
    return this.#call('initialize', '') === 'true' || this.isOpen;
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
