/** The part of a puzzle's panel that takes the answer. */
import type { TemplateResult } from 'lit';
import type { Control, Reply } from '../../content/kinds/kind.js';
import type { Picture } from '../../content/picture.js';
import type { RoomContext } from '../../spec.js';

export type FormContext = RoomContext<
  'sound' | 'screen' | 'messages' | 'options' | 't' | 'text' | 'warn'
>;

/** A panel's pictures, and the one that is enlarged. */
export interface Gallery {
  /** With the button that enlarges it. `label` is that of the choice which it belongs to. */
  figure(picture: Picture, label?: string): TemplateResult;
  /** Undefined while none is enlarged. */
  viewer(): TemplateResult | undefined;
}

export interface FormHost {
  readonly submitOnEnter: (event: KeyboardEvent) => void;
  readonly gallery: Gallery | undefined;
}

export interface Form {
  readonly reply: Reply;
  render(host: FormHost): TemplateResult;
  /** The answer was not taken, and the player will try again. */
  refused?(): void;
  keyDown?(event: KeyboardEvent): boolean;
}

/** What the `escape` feature adds. */
export interface RichForms {
  /** Undefined for a control that a plain field can show. */
  formFor(context: FormContext, control: Control): Form | undefined;
  /** Drops the half-made answer that is kept while a panel is shut. */
  forget(control: Control): void;
  gallery(context: FormContext, puzzleId: string): Gallery;
}
