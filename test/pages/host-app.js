/** A host's own element, with its own copies of Lit and Three.js. */
import { html, LitElement } from 'lit';
import { Color, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

class HostCube extends LitElement {
  static properties = { colour: {} };
  #renderer = new WebGLRenderer();

  render() {
    return html`${this.colour}${this.#renderer.domElement}`;
  }

  /** Gives the text that Lit then shows, and the pixel that Three.js draws. */
  async paint(colour) {
    this.colour = colour;
    await this.updateComplete;
    const scene = Object.assign(new Scene(), { background: new Color(colour) });
    this.#renderer.render(scene, new PerspectiveCamera());
    const context = this.#renderer.getContext();
    const pixel = new Uint8Array(4);
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel);
    return [this.shadowRoot.textContent, ...pixel.slice(0, 3)];
  }
}

customElements.define('host-cube', HostCube);
