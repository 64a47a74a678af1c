/** Resolves after the task in which a tag was registered, and is undefined from then on. */
export let registering: Promise<undefined> | undefined;

/** Registers a tag, unless this is a server or the library has been loaded before. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) {
    registering ??= new Promise((resolve) => setTimeout(resolve)).then(
      () => (registering = undefined),
    );
    customElements.define(tag, element);
  }
}
