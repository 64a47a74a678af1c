import type { XmlElement } from './xml.js';

/** Finds a file's own elements by id. An address is never followed. */
export class References {
  readonly #byId = new Map<string, XmlElement>();

  constructor(elements: readonly XmlElement[]) {
    for (const element of elements) {
      const id = element.attributes.get('id');
      // Of several with one id, a browser takes the first.
      if (id && !this.#byId.has(id)) this.#byId.set(id, element);
    }
  }

  /** What a `<use>` copies. */
  originalOf({ attributes }: XmlElement): XmlElement | undefined {
    const prefixed = [...attributes].find(([name]) => name.endsWith(':href'))?.[1];
    return this.#find(attributes.get('href') ?? prefixed);
  }

  /** What a `clip-path` of `url(#id)` names. */
  clipPath(value = ''): XmlElement | undefined {
    const found = this.#find(/^url\((.*)\)$/i.exec(value)?.[1]?.replace(/["'\\]/g, ''));
    return found?.name === 'clipPath' ? found : undefined;
  }

  #find(written = ''): XmlElement | undefined {
    const address = written.trim();
    if (!address.startsWith('#')) return undefined;
    const id = address.slice(1);
    return this.#byId.get(id) ?? this.#byId.get(decoded(id));
  }
}

function decoded(id: string): string {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}
