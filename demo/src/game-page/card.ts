import { html, type TemplateResult } from 'lit';
import { icon, type IconName } from '../icons.js';

/** What a download's button or link shows. */
export const card = (name: IconName, title: string, about: string): TemplateResult =>
  html`${icon(name)}<span><b>${title}</b> <small>${about}</small></span
    >${icon('download')}`;
