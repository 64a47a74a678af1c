import { forget, keysUnder, recall, remember } from '../store.js';
import { ProjectRecord, type Field } from './database.js';
import { embedOf, type Embed, type Project } from './project.js';

/** Tabs share the work and the settings, but each keeps to the content that it is showing. */
const OF_THIS_TAB: readonly Field[] = ['source', 'isEditing', 'own', 'isDraftAhead', 'changedAt'];

/** What its snippets and downloads are made of. */
const EMBEDDED: readonly Field[] = [
  'title',
  'source',
  'isEditing',
  'own',
  'attributes',
  'theme',
  'slots',
];

const journalKey = (tag: string, id: string): string => `${tag}:journal:${id}`;

/** The ids of the projects whose last changes are still in `localStorage`. */
export const journalled = (tag: string): string[] =>
  keysUnder(journalKey(tag, '')).map((key) => key.slice(journalKey(tag, '').length));

export interface ProjectListener {
  changed(): void;
  /** Another tab has changed these fields, which `value` now has. */
  tookUp(project: OpenProject, fields: Partial<Project>): void;
  wrote(): void;
}

/** A project in this tab's memory. It stores each change, and takes up those of other tabs. */
export class OpenProject {
  /** The last write failed, as storage is denied or full. */
  hasFailed = false;
  readonly #unwritten = new Set<Field>();
  #syncing = Promise.resolve();
  #isWriting = false;
  #embed: Embed | undefined;

  constructor(
    public value: Project,
    private readonly listener: ProjectListener,
    private readonly record = new ProjectRecord(value.id),
  ) {}

  /** With what a closing page left in the journal, unless there has been later work. */
  static async load(
    tag: string,
    id: string,
    listener: ProjectListener,
  ): Promise<OpenProject | undefined> {
    const record = new ProjectRecord(id);
    const stored = await record.read();
    const journal = recall<string>(journalKey(tag, id), '');
    const left = journal ? record.fromJournal(journal) : undefined;
    const latest = left && left.changedAt >= (stored?.changedAt ?? 0) ? left : stored;
    if (latest?.tag !== tag) return undefined;
    const project = new OpenProject(latest, listener, record);
    if (latest === left) project.change(left);
    await project.sync();
    if (journal && !project.hasFailed) forget(journalKey(tag, id));
    return project;
  }

  /** The same object until it changes, as megabytes of pictures are slow to write out. */
  get embed(): Embed {
    return (this.#embed ??= embedOf(this.value));
  }

  /** A write that the page's closing would cut short goes into the journal. False if it does not fit. */
  secure(): boolean {
    const { tag, id } = this.value;
    const isWritten = this.#unwritten.size === 0 && !this.#isWriting;
    return isWritten || remember(journalKey(tag, id), this.record.toJournal(this.value));
  }

  change(change: Partial<Project>): void {
    const isWork = (Object.keys(change) as Field[]).some((field) => !OF_THIS_TAB.includes(field));
    const fields = isWork ? { changedAt: Date.now(), ...change } : change;
    this.#update(fields);
    for (const field of Object.keys(fields)) this.#unwritten.add(field as Field);
    void this.sync();
    this.listener.changed();
  }

  /** Never rejects: a failure shows in `hasFailed`, and is tried again with the next change. */
  sync(): Promise<void> {
    this.#syncing = this.#syncing.then(async () => {
      await this.#exchange();
      this.#isWriting = false;
      this.listener.changed();
    });
    return this.#syncing;
  }

  #update(fields: Partial<Project>): void {
    this.value = { ...this.value, ...fields };
    if (EMBEDDED.some((field) => field in fields)) this.#embed = undefined;
  }

  async #exchange(): Promise<void> {
    const changed = [...this.#unwritten];
    this.#unwritten.clear();
    this.#isWriting = changed.length > 0;
    try {
      const theirs = await this.record.exchange(this.value, changed, OF_THIS_TAB);
      this.hasFailed = false;
      if (changed.length > 0) this.listener.wrote();
      if (Object.keys(theirs).length === 0) return;
      this.#update(theirs);
      this.listener.tookUp(this, theirs);
    } catch {
      for (const field of changed) this.#unwritten.add(field);
      this.hasFailed = true;
    }
  }
}
