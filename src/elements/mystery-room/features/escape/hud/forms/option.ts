/** How something to choose, order or match is shown and spoken. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Option } from '../../../../content/kinds/kind.js';
import { nameOf } from '../../../../content/kinds/options.js';
import { MATHS } from '../../../../content/survey.js';
import { flatten, typeset } from '../../../../hud/writing.js';
import type { FormContext, FormHost } from '../../../../hud/forms/form.js';

export function faceOf(
  context: FormContext,
  { gallery }: FormHost,
  option: Option,
): TemplateResult {
  const { text } = context;
  return html`${option.picture ? gallery?.figure(option.picture, labelOf(context, option)) : nothing}
  ${option.text === undefined ? nothing : html`<span class="words">${typeset(context, text(option.text))}</span>`}`;
}

export function labelOf(context: FormContext, option: Option): string {
  const { t, text } = context;
  const isNamed = option.text ?? option.picture?.alt;
  return isNamed === undefined ? t('picture') : flatten(context, text(nameOf(option)));
}

/** A browser's own menu shows neither pictures nor maths. */
export function fitMenu({ text }: FormContext, options: readonly Option[]): boolean {
  return options.every((option) => !option.picture && !MATHS.test(text(option.text ?? '')));
}
