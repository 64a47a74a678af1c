import { css } from 'lit';

export const dock = css`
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
  .gallery > div .label,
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
  .head small {
    display: block;
  }
  .query {
    min-width: 0;
    margin: 0 2px 2px;
  }
  .shelf > p {
    grid-column: 1 / -1;
    margin: auto;
    padding: 12px;
    text-align: center;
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
  .tile :is(canvas, img) {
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
    min-width: min-content;
    background: var(--blush);
  }
  .open .shelf canvas {
    width: 64px;
  }
  .tile .icon {
    position: absolute;
    top: 3px;
    inset-inline-end: 3px;
    width: 18px;
  }
  .tabs :is(canvas, img) {
    width: 38px;
  }
  .dock .tile[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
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
