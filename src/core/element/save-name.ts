/** Which stored save is a tag's own, where it has no `storage-key` or `id` to name one. */
import type { ReactiveController } from 'lit';
import { fingerprintOf, INCIDENTAL, toText } from '../model/index.js';
import { findContentSource } from './content-source.js';
import type { GameAttributes } from './game-attributes.js';
import { SaveSlot, type SaveKeys } from './save-slot.js';

const MARKED_LETTERS = 30_000;

/** The game's own attributes that have a say in its save. */
export interface SaveChoices {
  seed?: string;
  unsaved?: boolean;
  /** Others only choose the content. */
  [other: string]: unknown;
}

const namers = new Set<SaveNamer>();

export class SaveNamer implements ReactiveController {
  constructor(
    private readonly element: GameAttributes,
    private readonly tag: string,
    private readonly choices: () => SaveChoices,
    private readonly isOn: () => boolean,
  ) {
    element.addController(this);
  }

  hostConnected(): void {
    namers.add(this);
  }

  hostDisconnected(): void {
    namers.delete(this);
  }

  slot(): SaveSlot {
    const { element, tag } = this;
    const name = this.#name;
    if (name === '')
      return new SaveSlot(
        tag,
        name,
        () => false,
        () => ({ own: name }),
      );
    if (this.#given) return new SaveSlot(tag, name, this.isOn, () => ({ own: name }));

    const twins = [...new Set([...namers, this])].filter((each) => each.#name === name);
    const marks = [...new Set(twins.map((each) => each.#mark))];
    const mark = this.#mark;
    const path = this.#nameAt(element.ownerDocument.defaultView?.location.pathname);
    const levels = toText(element.levels);
    return new SaveSlot(tag, name, this.isOn, (stored): SaveKeys => {
      // Version 0.1 named a save by its path alone, and by `levels`.
      const earlier = stored.filter((key) => key === path || key.startsWith(`${path} levels=`));
      const exact = earlier.find((key) => key === (levels ? `${path} levels=${levels}` : path));
      const isShared = name !== path || marks.length > 1;
      return { own: ownKey(name, mark, marks, stored), earlier: exact ?? earlier[0], isShared };
    });
  }

  get #given(): string | undefined {
    const { storageKey, id } = this.element;
    const [project, { seed }] = [toText(this.element.project), this.choices()];
    const ofProject = project && `project=${project}${seed ? ` seed=${seed}` : ''}`;
    return toText(storageKey) ?? toText(id) ?? ofProject;
  }

  /** Empty for a tag that keeps away from storage. */
  get #name(): string {
    if (this.choices().unsaved) return '';
    return this.#given
      ? `game-tags:${this.tag}:${this.#given}`
      : this.#nameAt(pageOf(this.element));
  }

  /** Tells the tag from others of its name on the page. */
  get #mark(): string {
    const { element } = this;
    // A long text goes by its length and its ends, as all of a megabyte would hold the page.
    const abridged = (_: string, value: unknown): unknown =>
      typeof value === 'string' && value.length > 2 * MARKED_LETTERS
        ? [value.length, value.slice(0, MARKED_LETTERS), value.slice(-MARKED_LETTERS)]
        : value;
    return fingerprintOf(
      JSON.stringify([findContentSource(element), toText(element.levels)], abridged),
    );
  }

  #nameAt(page = ''): string {
    const choices = Object.entries({ src: toText(this.element.src), seed: this.choices().seed });
    const parts = choices.flatMap(([name, value]) => (value ? `${name}=${value}` : []));
    return [`game-tags:${this.tag}:${page}`, ...parts].join(' ');
  }
}

/** The page's path, with its query and its `#/route`, as these are all that some sites' pages differ by. */
function pageOf(element: Element): string {
  const {
    pathname = '',
    search = '',
    hash = '',
  } = element.ownerDocument.defaultView?.location ?? {};
  const route = /^#[!/][^#]+/.exec(hash)?.[0];
  const withQuery = (path: string, query = ''): string => {
    const parts = [...new URLSearchParams(query)]
      // The iframe page's query holds the tag's own name and attributes.
      .filter(
        ([key, value]) =>
          !INCIDENTAL.test(key) &&
          value !== element.localName &&
          value !== element.getAttribute(key),
      )
      .map((part) => part.join('='));
    return parts.length > 0 ? `${path}?${parts.sort().join('&')}` : path;
  };
  const [routePath = '', routeQuery] = route?.split('?') ?? [];
  return withQuery(pathname, search) + withQuery(routePath, routeQuery);
}

/**
 * A key ends in the tag's place among its twins and the mark of its content, as both were when it
 * was first written. A tag takes the key with its mark. Failing that its content has been edited,
 * and it takes one that no twin's mark is on: that of its own place, or of a place that is gone.
 */
function ownKey(
  name: string,
  mark: string,
  marks: readonly string[],
  stored: readonly string[],
): string {
  const saves = stored.flatMap((key) => {
    const [, place, of = ''] = /^ #(\d+)-(\w+)$/.exec(key.slice(name.length)) ?? [];
    return key.startsWith(name) && place ? { key, place: Number(place), of } : [];
  });
  const spare = saves.filter(({ of }) => !marks.includes(of)).sort((a, b) => a.place - b.place);
  const waiting = marks.filter((each) => !saves.some(({ of }) => of === each));
  const placeOf = (each: string): number => marks.indexOf(each) + 1;
  const unplaced = waiting.filter((each) => !spare.some(({ place }) => place === placeOf(each)));
  const save =
    saves.find(({ of }) => of === mark) ??
    spare.find(({ place }) => place === placeOf(mark)) ??
    spare.filter(({ place }) => !waiting.map(placeOf).includes(place))[unplaced.indexOf(mark)];
  return save?.key ?? `${name} #${placeOf(mark)}-${mark}`;
}
