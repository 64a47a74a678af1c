import { html, type TemplateResult } from 'lit';
import { range } from '../../model/index.js';
import { icon } from '../icon.js';
import { ICONS } from '../icons.js';

export const MAX_STARS = 3;

/** The lowest scores that earn one, two and three stars. */
export type StarScores = readonly [number, number, number];

export const PAR_STARS: StarScores = [0, 70, 100];

export function starsFor(score: number | undefined, scores: StarScores): number {
  return score === undefined ? 0 : scores.filter((lowest) => score >= lowest).length;
}

export function starRow(count: number): TemplateResult {
  const stars = range(MAX_STARS).map(
    (index) => html`<span ?data-earned=${index < count}>${icon(ICONS.star)}</span>`,
  );
  return html`<span class="stars">${stars}</span>`;
}
