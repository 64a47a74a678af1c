/** True sizes on the screen: the room's, which the shopper types, and the selected thing's. */
import { html, nothing, type TemplateResult } from 'lit';
import { textButton, type Dialog } from '../../../../../core/hud/index.js';
import type { PluginHost } from '../../../hud/plugin.js';
import { misfitsOf, type Solid } from '../../../rules/layout.js';
import { TRUE_SIDES } from '../../../rules/room-format.js';
import { WALLS, type Room } from '../../../rules/room.js';
import { fromTiles, toTiles, type Unit } from '../../../rules/units.js';

const RULER = 'M3 8h18v8H3zM7.5 8v3M12 8v4M16.5 8v3';

/** Such as `210 × 90 cm`. */
export function lengths(tiles: readonly number[], unit: Unit, locale: string): string {
  const numbers = tiles.map((each) =>
    fromTiles(each, unit, unit === 'in' ? 2 : 1).toLocaleString(locale, {
      numberingSystem: 'latn',
      useGrouping: false,
    }),
  );
  return `${numbers.join(' × ')} ${unit}`;
}

export const sidesOf = ({ entry: { size, layer } }: Solid): number[] =>
  layer === 'rug'
    ? [size[0], size[2]]
    : layer === 'wall'
      ? [size[0], size[1]]
      : [size[0], size[2], size[1]];

/** In the order of `WALLS`. */
export const gapsOf = ({ x, z, width, depth }: Solid, { size }: Room): number[] => [
  z - depth / 2,
  x - width / 2,
  size[1] - z - depth / 2,
  size[0] - x - width / 2,
];

function sidesDialog({ context }: PluginHost, unit: Unit): Dialog {
  const { t, session, dialogs, screen } = context;
  const { min, max } = TRUE_SIDES[unit];
  const inputs = (): HTMLInputElement[] => [
    ...screen.frame.querySelectorAll<HTMLInputElement>('.sides input'),
  ];
  const apply = (): void => {
    if (!inputs().every((input) => input.reportValidity())) return;
    const [width = 0, depth = 0] = inputs().map((input) => toTiles(input.valueAsNumber, unit));
    dialogs.close();
    session.play({ type: 'resize', size: [width, depth] });
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    apply();
  };
  const field = (name: 'width' | 'depth', axis: 0 | 1): TemplateResult =>
    html`<label
      >${t(name)} (${min}–${Math.floor(max)} ${unit})
      <input
        class="link"
        type="number"
        inputmode="decimal"
        required
        step="any"
        min=${min}
        max=${max}
        value=${fromTiles(session.state.size[axis], unit, 2)}
        ?data-focus=${axis === 0}
        @keydown=${onKey}
    /></label>`;
  return {
    name: 'sides',
    title: () => t('roomSize'),
    body: () =>
      html`${field('width', 0)}${field('depth', 1)}${textButton({ label: t('done'), kind: 'primary', onClick: apply })}`,
  };
}

export function measures(host: PluginHost): unknown {
  const { t, locale, session, dialogs } = host.context;
  const { room, selected } = host.editor;
  const { unit } = room;
  const warning =
    selected && misfitsOf(room).has(selected.item)
      ? html`<b class="misfit">${t('misfit')}</b>`
      : undefined;
  if (!unit) return warning && html`<p class="measures">${warning}</p>`;
  if (selected) {
    const gaps = gapsOf(selected, room).map(
      (gap, wall) =>
        html`<span
          >${t(`side.${WALLS[wall] ?? ''}`)} <bdi>${lengths([gap], unit, locale())}</bdi></span
        > `,
    );
    return html`<p class="measures">
      <b dir="ltr">${lengths(sidesOf(selected), unit, locale())}</b> ${warning}<small
        >${t('gaps')} ${gaps}</small
      >
    </p>`;
  }
  if (session.level.request) return nothing;
  // The marks keep the sides in order in a language that reads from the right.
  const label = `${t('roomSize')}: \u2066${lengths(room.size, unit, locale())}\u2069`;
  return textButton({
    label,
    icon: RULER,
    kind: 'room-size',
    onClick: () => dialogs.open(sidesDialog(host, unit)),
  });
}
