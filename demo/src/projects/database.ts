/** Projects in IndexedDB. Each field is stored as JSON, so that tabs can tell which has changed. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { newId, type Project } from './project.js';

export type Field = keyof Project;
export type Summary = Pick<Project, 'id' | 'title' | 'changedAt' | 'deletedAt'>;
type Fields = Partial<Record<Field, string>>;

interface Schema extends DBSchema {
  projects: { key: string; value: { tag: string; fields: Fields }; indexes: { tag: string } };
  /** Apart from the rest, or each key that a host types would write megabytes. */
  media: { key: [project: string, media: string]; value: string };
}

type MediaStore = IDBPObjectStore<Schema, ['projects', 'media'], 'media', 'readwrite'>;

const STORES: ['projects', 'media'] = ['projects', 'media'];
const MEDIA_REFERENCE = /\{"\$media":"(\w+)"\}/g;
const KEEP_DELETED_MS = 7 * 24 * 3600 * 1000;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

const database = async (): Promise<IDBPDatabase<Schema>> =>
  (opening ??= openDB<Schema>('game-tags-demo', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('projects').createIndex('tag', 'tag');
      fresh.createObjectStore('media');
    },
    terminated: () => (opening = undefined),
  }));

const mediaOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

const referencesIn = (fields: Fields): Set<string> =>
  new Set(Array.from(Object.values(fields).join().matchAll(MEDIA_REFERENCE), ([, id = '']) => id));

/** A game's projects, the latest first. Those that were deleted a week ago go for good. */
export async function listProjects(tag: string): Promise<Summary[]> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const projects = transaction.objectStore('projects');
  const kept: Summary[] = [];
  for (const { fields } of await projects.index('tag').getAll(tag)) {
    const { id, title, changedAt, deletedAt } = fields;
    const summary = JSON.parse(
      `{"id":${id},"title":${title},"changedAt":${changedAt},"deletedAt":${deletedAt}}`,
    ) as Summary;
    if (Date.now() - (summary.deletedAt ?? Infinity) < KEEP_DELETED_MS) kept.push(summary);
    else {
      await projects.delete(summary.id);
      await transaction.objectStore('media').delete(mediaOf(summary.id));
    }
  }
  return kept;
}

/** One project's record, as this tab last saw it. */
export class ProjectRecord {
  #seen: Fields = {};
  readonly #mediaIds = new Map<string, string>();
  readonly #addresses = new Map<string, string>();

  constructor(private readonly id: string) {}

  /** Undefined if it has never been stored. */
  async read(): Promise<Project | undefined> {
    const stored = await this.exchange(undefined, []);
    return 'id' in stored ? (stored as Project) : undefined;
  }

  /**
   * Writes the fields that have changed here, and gives those that another tab has changed. Where
   * both have, the other tab's holds, unless the field is one to `overwrite`.
   */
  async exchange(
    project: Project | undefined,
    changed: readonly Field[],
    overwrite: readonly Field[] = [],
  ): Promise<Partial<Project>> {
    const transaction = (await database()).transaction(STORES, 'readwrite');
    const [projects, media] = [
      transaction.objectStore('projects'),
      transaction.objectStore('media'),
    ];
    const exchange = async (): Promise<[Fields, Partial<Project>]> => {
      const stored = (await projects.get(this.id))?.fields;
      const theirs = (Object.keys(stored ?? {}) as Field[]).filter(
        (field) => stored?.[field] !== this.#seen[field] && !overwrite.includes(field),
      );
      const mine = stored ? changed : (Object.keys(project ?? {}) as Field[]);
      const fields = { ...stored };
      const idOf = (address: string): string =>
        this.#mediaIds.get(address) ?? this.#note(newId(), address);
      if (project && mine.length > 0) {
        for (const field of mine)
          if (!theirs.includes(field)) fields[field] = this.#toJson(project[field], idOf);
        await projects.put({ tag: project.tag, fields }, this.id);
      }
      await this.#exchangeMedia(media, referencesIn(fields));
      const taken = theirs.map((field) => [field, this.#fromJson(fields[field] ?? 'null')]);
      return [fields, Object.fromEntries(taken) as Partial<Project>];
    };
    const [[fields, taken]] = await Promise.all([exchange(), transaction.done]);
    this.#seen = fields;
    return taken;
  }

  /** For a page that is closing, and cannot wait for the database. Stored media are left out. */
  toJournal(project: Project): string {
    const stored = referencesIn(this.#seen);
    return this.#toJson(project, (address) => {
      const id = this.#mediaIds.get(address);
      return id && stored.has(id) ? id : undefined;
    });
  }

  /** Call `read` first, which brings the media. */
  fromJournal(journal: string): Project {
    return this.#fromJson(journal) as Project;
  }

  async #exchangeMedia(media: MediaStore, wanted: ReadonlySet<string>): Promise<void> {
    const stored = (await media.getAllKeys(mediaOf(this.id))).map(([, id]) => id);
    const exchanges = [...new Set([...stored, ...wanted])].map(async (id) => {
      const address = this.#addresses.get(id);
      if (!wanted.has(id)) await media.delete([this.id, id]);
      else if (address === undefined) this.#note(id, (await media.get([this.id, id])) ?? '');
      else if (!stored.includes(id)) await media.put(address, [this.id, id]);
    });
    await Promise.all(exchanges);
  }

  #note(id: string, address: string): string {
    this.#mediaIds.set(address, id);
    this.#addresses.set(id, address);
    return id;
  }

  #toJson(value: unknown, idOf: (address: string) => string | undefined): string {
    return JSON.stringify(value, (_, part: unknown) => {
      const id = typeof part === 'string' && /^data:\w+\//.test(part) && idOf(part);
      return id ? { $media: id } : part;
    });
  }

  #fromJson(json: string): unknown {
    return JSON.parse(
      json,
      (_, part: { $media?: string } | null) => this.#addresses.get(part?.$media ?? '') ?? part,
    );
  }
}
