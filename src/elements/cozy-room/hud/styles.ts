import { css } from 'lit';

/** Inked like the furniture. */
const ink = css`
  .frame {
    --theme-scrim: rgb(74 36 56 / 0.4);
    --ink: 2px solid var(--text);
    --blush: color-mix(in srgb, var(--accent) 22%, var(--surface));
  }
  .frame[data-pointing] .stage {
    cursor: grab;
  }
  .frame .button:not(.quiet, .tile, .swatch),
  .frame .dialog,
  .frame .message,
  .dock {
    border: var(--ink);
    box-shadow: 0 2px 0 var(--text);
  }
  .hud .button:not(.primary, .tile, .swatch, :hover),
  .message {
    background: var(--surface);
  }
  .dialog .button:not(.primary, .quiet) {
    background: var(--blush);
  }
  .badge {
    outline: var(--ink);
    font-weight: 800;
  }
  .name {
    font-weight: 750;
  }
`;

const bars = css`
  .hud {
    display: grid;
    grid-template:
      'menus menus history history' auto
      'caption caption caption keeping' 44px
      'field field field field' minmax(0, 1fr)
      'dock dock dock dock' auto / auto minmax(0, 1fr) auto auto;
    gap: 8px 4px;
    padding: 8px 8px 10px;
  }
  .menus {
    grid-area: menus;
  }
  .history {
    grid-area: history;
    justify-self: end;
  }
  .keeping {
    grid-area: keeping;
    justify-self: end;
  }
  .playfield,
  .notice {
    grid-area: field;
  }
  .notice {
    place-self: end center;
    max-width: 100%;
    font-weight: 600;
  }
  .notice .message {
    padding: 3px 12px;
    font-size: 13px;
  }
  .caption {
    grid-area: caption;
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
    font-size: 14px;
  }
  .caption .button:not(.square) {
    flex: none;
    padding: 0 12px;
  }
  .words {
    min-width: 0;
  }
  .words p,
  .head .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wish .icon,
  .tile .icon,
  .crown[data-met] .icon {
    fill: var(--accent);
  }
  @container game (width < 760px) {
    .save {
      width: 44px;
      padding: 0;
      gap: 0;
      font-size: 0;
    }
  }
`;

const dock = css`
  .dock {
    grid-area: dock;
    display: flex;
    flex-direction: column;
    height: 160px;
    min-width: 0;
    padding: 4px;
    overflow: hidden;
    border-radius: calc(var(--radius) * 1.3);
    background: var(--surface);
    pointer-events: auto;
  }
  /* Room for scroll bars that do not float. */
  @media (pointer: fine) {
    .dock {
      height: 170px;
    }
  }
  .catalog,
  .tools,
  .visit {
    display: grid;
    flex: 1;
    gap: 4px;
    min-height: 0;
    grid-template-columns: minmax(0, 1fr);
  }
  .catalog:has(+ .tools) {
    display: none;
  }
  .catalog.open {
    grid-template: 'shelf shelf' minmax(0, 1fr) 'head more' auto / auto minmax(0, 1fr);
  }
  .open .shelf {
    grid-area: shelf;
  }
  .open .head {
    grid-area: head;
    padding: 0 2px 2px;
  }
  .open .name,
  .tabs .label {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }
  .strip {
    position: relative;
    display: flex;
    gap: 4px;
    overflow: auto hidden;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    scrollbar-color: var(--line) transparent;
  }
  .dock :focus-visible {
    outline-offset: -2px;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .head .name {
    flex: 1;
  }
  .index {
    display: grid;
    grid-template-columns: repeat(6, minmax(44px, 1fr));
    grid-auto-rows: minmax(44px, 1fr);
    gap: 2px;
    min-height: 0;
    overflow: auto;
  }
  .shelf,
  .tools {
    animation: rise 0.2s ease-out;
  }

  .tile,
  .swatch {
    flex: none;
    padding: 0;
    border: 0;
    background: none;
  }
  .tile {
    flex-direction: column;
    gap: 0;
    font-size: 11px;
    line-height: 1.15;
  }
  .tile:lang(th) {
    line-height: 1.45;
  }
  .tile canvas {
    width: 44px;
    max-width: 100%;
    aspect-ratio: 1;
  }
  .index .label {
    font-size: clamp(9.5px, 2.9cqw, 12px);
    letter-spacing: -0.02em;
  }
  .tile [data-pattern] {
    border: var(--ink);
    border-radius: 22%;
    scale: 0.8;
  }
  .open .shelf .tile {
    width: 72px;
    background: var(--blush);
  }
  .open .shelf canvas {
    width: 64px;
  }
  .tile .icon {
    position: absolute;
    top: 3px;
    right: 3px;
    width: 18px;
  }
  .tabs canvas {
    width: 38px;
  }
  .dock .tile[aria-pressed='true'] {
    background: color-mix(in srgb, var(--accent) 60%, var(--surface));
  }
  .swatches {
    gap: 0;
  }
  .swatch {
    width: 44px;
    border-radius: 50%;
  }
  .swatch svg {
    stroke: var(--text);
    stroke-width: 2;
  }
  .swatch[aria-pressed='true'] {
    box-shadow: inset 0 0 0 3px var(--text);
  }

  .tools {
    align-content: space-between;
    padding: 2px 2px 0;
  }
  .tools canvas {
    width: 42px;
  }
  .row {
    display: flex;
    gap: 4px;
  }
  .tool {
    flex: auto;
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: 11px;
    line-height: 1.3;
  }
  .visit {
    grid-template-rows: minmax(0, 1fr) auto;
    padding: 6px;
    font-size: 14px;
  }
  .story {
    overflow: auto;
    overflow-wrap: anywhere;
  }
`;

const dialogs = css`
  .crown .icon {
    width: 52px;
    height: 52px;
    margin-bottom: -16px;
    stroke-width: 1.2;
  }
  .wish-list {
    margin: 0;
    padding: 0;
    text-align: left;
  }
  .wish-list li {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-bottom: 4px;
    padding: 6px 10px;
    border-radius: var(--radius);
  }
  .wish-list span {
    flex: 1;
  }
  .wish-list [data-met] {
    background: color-mix(in srgb, #7cc47f 30%, var(--surface));
  }
  .link {
    min-height: 44px;
    padding: 0 10px;
    border: var(--ink);
    border-radius: var(--radius);
    font: inherit;
    -webkit-user-select: text;
    user-select: text;
  }
`;

/** The dock stands beside the room, and its strips become grids. */
const landscape = css`
  @container game (aspect-ratio > 1.15) and (width >= 520px) {
    .hud {
      grid-template:
        'menus caption history keeping' 44px
        'field field field field' minmax(0, 1fr) / auto minmax(0, 1fr) auto auto;
      gap: 10px 12px;
      padding: clamp(8px, 2cqh, 16px);
      --dock: clamp(232px, 30cqw, 392px);
    }
    .hud:has(.dock):not([data-waiting]) :is(.playfield, .notice) {
      margin-right: calc(var(--dock) + 10px);
    }
    .hud[data-waiting] .playfield {
      margin: -44px 0 8cqh;
    }
    .dock {
      grid-area: field;
      justify-self: end;
      width: var(--dock);
      height: auto;
      min-height: 0;
      padding: 6px;
    }
    .catalog.open {
      grid-template: 'head' auto 'shelf' minmax(0, 1fr) / minmax(0, 1fr);
    }
    .open .name {
      position: static;
      clip-path: none;
    }
    .tabs {
      display: none;
    }
    .dock .shelf {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      grid-auto-rows: max-content;
      gap: 4px;
      overflow: hidden auto;
    }
    .dock .index {
      grid-auto-rows: minmax(min-content, 160px);
    }
    .dock .shelf .tile {
      width: auto;
      padding: 2px 0 4px;
      background: var(--blush);
    }
    .dock .shelf .tile[aria-pressed='true'] {
      background: color-mix(in srgb, var(--accent) 60%, var(--surface));
    }
    .dock .shelf canvas {
      width: clamp(34px, 11cqh, 84px);
    }
    .shelf .label {
      font-size: clamp(11px, 1.05cqw, 14px);
    }
    /* A swatch that is cut off shows that there are more. */
    .swatches {
      column-gap: clamp(0px, 380px - 31cqw, 5px);
    }
    .visit .actions {
      flex-direction: column;
    }
    @container game (height >= 480px) {
      .catalog:has(+ .tools) {
        display: grid;
      }
      .tools {
        flex: none;
        gap: 8px;
        margin: 6px -6px 0;
        padding: 8px 8px 0;
        border-top: var(--ink);
      }
    }
    @container game (height >= 600px) and (width >= 1260px) {
      .catalog:last-child .tabs {
        display: grid;
        grid-template-columns: repeat(6, 1fr);
        gap: 0;
        padding-top: 4px;
        border-top: var(--ink);
      }
      .swatches {
        flex-wrap: wrap;
        justify-content: center;
      }
    }
  }
`;

export const styles = [ink, bars, dock, dialogs, landscape];
