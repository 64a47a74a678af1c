import type { Strings } from '../../../core/model/index.js';

/** The wording of a chunk, which fetches its own translations. */
export class Words {
  /** A language that comes later is written into these, so a game in play has it too. */
  readonly table: Record<string, Record<string, string>>;
  readonly #requests = new Map<string, Promise<void>>();

  constructor(
    english: Readonly<Record<string, string>>,
    private readonly importLanguage: (language: string) => Promise<unknown>,
  ) {
    this.table = Object.fromEntries(Object.entries(english).map(([name, en]) => [name, { en }]));
  }

  /** Never rejects: what is missing is English. */
  async in(locale: string): Promise<Strings> {
    const [language = ''] = locale.toLowerCase().split('-');
    if (!this.#requests.has(language)) this.#requests.set(language, this.#add(language));
    await this.#requests.get(language);
    return this.table;
  }

  async #add(language: string): Promise<void> {
    const file = await this.importLanguage(language).catch(() => ({ default: {} }));
    for (const [name, text] of Object.entries((file as { default: object }).default))
      Object.assign(this.table[name] ?? {}, { [language]: text as string });
  }
}
