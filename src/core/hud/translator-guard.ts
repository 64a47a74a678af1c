/** A node's children, each with its text if it is a text node. */
type Children = readonly (readonly [node: ChildNode, text: string | null])[];

const WATCHED = { subtree: true, childList: true, characterDataOldValue: true };

/**
 * Page translators merge text nodes and swap them for `<font>` elements, while Lit goes on writing
 * to the nodes that it made. So their edits are taken back for each render, and made again wherever
 * the render changed nothing. What it did change, the translator finds as new text.
 */
export class TranslatorGuard {
  #edits: MutationRecord[] = [];
  readonly #observer = new MutationObserver((records) => this.#note(records));

  constructor(
    private readonly frame: HTMLElement,
    /** Its canvas comes and goes between renders. */
    private readonly surface: HTMLElement,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.#takeBack());
  }

  /** Call in the task that renders, before it does. */
  beforeRender(): void {
    const edited = this.#takeBack();
    queueMicrotask(() => {
      if (this.signal.aborted) return;
      const untouched = edited.filter(({ parent, ours }) => isSame(childrenOf(parent), ours));
      this.#observer.observe(this.frame, WATCHED);
      for (const { parent, theirs } of untouched) if (parent.isConnected) arrange(parent, theirs);
    });
  }

  #note(records: MutationRecord[]): void {
    for (const record of records) if (record.target !== this.surface) this.#edits.push(record);
  }

  #takeBack(): { parent: Node; theirs: Children; ours: Children }[] {
    this.#note(this.#observer.takeRecords());
    this.#observer.disconnect();
    const edits = this.#edits.splice(0);
    const parents = new Set(edits.flatMap(parentsIn).filter((parent) => parent !== null));
    const edited = Array.from(parents, (parent) => ({ parent, theirs: childrenOf(parent) }));
    edits.reverse().forEach(undo);
    return edited.map((each) => ({ ...each, ours: childrenOf(each.parent) }));
  }
}

/** A node that was removed may now be inside one of the translator's own. */
function parentsIn({ type, target, removedNodes }: MutationRecord): (Node | null)[] {
  if (type === 'characterData') return [target.parentNode];
  return [target, ...Array.from(removedNodes, (node) => node.parentNode)];
}

function undo(edit: MutationRecord): void {
  const { type, target, nextSibling } = edit;
  if (type === 'characterData') target.nodeValue = edit.oldValue;
  for (const node of edit.addedNodes) (node as ChildNode).remove();
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of edit.removedNodes) target.insertBefore(node, next);
}

function childrenOf(parent: Node): Children {
  return Array.from(parent.childNodes, (node) => [node, node.nodeValue]);
}

function isSame(first: Children, second: Children): boolean {
  const others = second.flat();
  return first.length === second.length && first.flat().every((part, at) => part === others[at]);
}

/** Moves no node that is in its place, as that would cost it the focus. */
function arrange(parent: Node, children: Children): void {
  const wanted = new Set(children.map(([node]) => node));
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  children.forEach(([node, text], index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
    if (node.nodeValue !== text) node.nodeValue = text;
  });
}
