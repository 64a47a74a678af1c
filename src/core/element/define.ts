let registering: Promise<void> | undefined;

/** Resolves after the task in which a tag was registered. Undefined at any later time. */
export function whenRegistered(): Promise<void> | undefined {
  return registering;
}

/** Registers a tag, unless this is a server or the library has been loaded before. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) {
    registering ??= new Promise((resolve) => setTimeout(() => resolve((registering = undefined))));
    customElements.define(tag, element);
  }
}
