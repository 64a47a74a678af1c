import { LitElement } from 'lit';

/** An element with no shadow root, which the site's style sheets reach. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
