/** How something to choose, order or match is shown and spoken. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Option } from '../../../../content/kinds/kind.js';
import { nameOf } from '../../../../content/kinds/options.js';
import { isFormatted } from '../../../../content/formatting.js';
import { MATHS } from '../../../../content/survey.js';
import { flatten, typeset } from '../../../../hud/writing.js';
import type { FormContext, FormHost } from '../../../../hud/forms/form.js';

export function faceOf(
  context: FormContext,
  { gallery }: FormHost,
  option: Option,
): TemplateResult {
  const { text } = context;
  return html`${option.label ? html`<b class="letter">${option.label}</b>` : nothing}
  ${option.picture ? gallery?.figure(option.picture, labelOf(context, option)) : nothing}
  ${option.text === undefined ? nothing : html`<span class="words">${typeset(context, text(option.text))}</span>`}`;
}

export function labelOf(context: FormContext, option: Option): string {
  const { t, text } = context;
  const isNamed = option.text ?? option.picture?.alt;
  const name = isNamed === undefined ? t('picture') : flatten(context, text(nameOf(option)));
  return option.label ? `${option.label}. ${name}` : name;
}

/** A browser's own menu shows no pictures, maths or formatting. */
export function fitMenu({ text }: FormContext, options: readonly Option[]): boolean {
  return options.every((option) => {
    const words = text(option.text ?? '');
    return !option.picture && !MATHS.test(words) && !isFormatted(words);
  });
}
