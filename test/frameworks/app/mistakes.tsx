import type {} from 'game-tags/react';

export const mistakes = [
  // @ts-expect-error: not one of the choices
  <road-blocks difficulty="impossible" />,
  // @ts-expect-error: another game's attribute
  <cozy-room difficulty="easy" />,
  // @ts-expect-error: it is read-only
  <road-blocks score={100} />,
  // @ts-expect-error: only game-lose has a reason
  <road-blocks ongame-pause={(event) => event.detail.reason} />,
  <road-blocks ongame-win={(event) => event.detail.par.toFixed()} />,
  // @ts-expect-error: a room has no par
  <cozy-room ongame-win={(event) => event.detail.par} />,
];
