/** Registers a tag, unless this is a server or the library has been loaded before. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag))
    customElements.define(tag, element);
}
