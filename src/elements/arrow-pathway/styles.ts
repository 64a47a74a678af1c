import { css } from 'lit';

const layout = css`
  .hud {
    display: grid;
    grid-template:
      'menus level corner' auto
      'field field field' minmax(0, 1fr)
      'status status status' 42px
      'tools tools tools' auto
      'bar bar bar' auto / 102px minmax(0, 1fr) 102px;
    padding-top: 8px;
  }
  .menus {
    grid-area: menus;
    padding-left: 8px;
  }
  .corner {
    grid-area: corner;
    justify-content: end;
    padding-right: 8px;
  }
  .playfield {
    grid-area: field;
    margin: 6px 2px 0;
  }
  .level {
    grid-area: level;
    align-self: center;
    padding: 0 4px;
    text-align: center;
  }
  .level p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .level-number {
    font-size: 19px;
    font-weight: 800;
  }
  .level-name {
    margin-top: -6px;
    font-size: 13px;
  }
  .status {
    grid-area: status;
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    padding: 0 8px;
  }
  .count {
    display: flex;
    flex: none;
    margin: 0;
    padding: 2px 0;
    border-radius: calc(var(--radius) * 0.7);
    background: color-mix(in srgb, var(--surface) 80%, transparent);
  }
  .count div {
    display: flex;
    flex-direction: column-reverse;
    min-width: 42px;
    padding: 0 7px;
    text-align: center;
  }
  .count div + div {
    border-left: 1px solid var(--line);
  }
  .count dt {
    font-size: 11px;
    line-height: 1.35;
  }
  .count dd {
    margin: 0;
    font-size: 17px;
    font-weight: 800;
    line-height: 1.05;
  }
  .count [data-over] dd {
    color: #c22a3f;
  }
  .status :is(.tip, .message) {
    flex: 1;
    display: grid;
    align-items: center;
    min-height: 37px;
    padding: 1px 8px;
    border: 0;
    border-radius: calc(var(--radius) * 0.7);
    background: color-mix(in srgb, var(--surface) 80%, transparent);
    font-size: 13px;
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }
  .status .message {
    background: var(--text);
    color: var(--surface);
  }
  .tools {
    grid-area: tools;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 8px 8px;
  }
`;

/** Inked and raised, like the pieces on the board. */
const buttons = css`
  .frame {
    --theme-star: #ffb000;
    --ink: #1c1230;
  }
  .hud .button {
    border: 2px solid var(--text);
    box-shadow: 0 3px 0 var(--text);
  }
  .hud .button:not(.primary) {
    background: var(--surface);
  }
  .hud .button:is(:active, [aria-disabled]) {
    box-shadow: none;
  }
  .hud .button[aria-pressed='true'] {
    background: #8ff0a4;
    color: var(--ink);
  }
  .dialog {
    border: 3px solid var(--text);
    box-shadow: 0 6px 0 var(--text);
  }

  .tray {
    display: flex;
    gap: clamp(4px, 1.6cqw, 10px);
  }
  .hud .tray .slot {
    --size: clamp(46px, 14.5cqw, 54px);
    width: var(--size);
    height: var(--size);
    border-color: var(--ink);
    background: #547;
    box-shadow: 0 3px 0 var(--ink);
    transition: translate 0.12s;
  }
  .slot .icon {
    width: 70%;
    height: 70%;
    fill: #ff0;
    stroke: var(--ink);
    stroke-width: 1.7;
  }
  .slot-U .icon {
    rotate: -90deg;
  }
  .slot-D .icon {
    rotate: 90deg;
  }
  .slot-L .icon {
    rotate: 180deg;
  }
  .hud .tray .empty {
    border-style: dashed;
    background: color-mix(in srgb, var(--surface) 55%, transparent);
    box-shadow: none;
  }
  .empty .icon {
    fill: none;
    opacity: 0.4;
  }
  .hud .tray .slot[aria-pressed='true'] {
    background: #3fd46c;
    box-shadow:
      0 0 0 3px #fff,
      0 0 12px 4px #ff0;
    translate: 0 -2px;
  }
  .hud .badge {
    top: -8px;
    right: -7px;
    font-weight: 800;
    box-shadow: 0 0 0 2px var(--surface);
  }
  [data-cue] .slot:not([aria-disabled]) {
    animation: beckon 0.8s 4 ease-in-out;
  }
  @keyframes beckon {
    40% {
      scale: 1.14;
    }
  }
`;

const bar = css`
  .bar {
    grid-area: bar;
    display: grid;
    grid-template-columns: minmax(94px, 1fr) minmax(0, 240px) minmax(94px, 1fr);
    align-items: center;
    gap: clamp(6px, 2.4cqw, 18px);
    min-height: 80px;
    padding: 0 8px 3px;
    border-top: 3px solid var(--ink);
    background: #547;
    box-shadow:
      inset 0 5px 0 #7562a3,
      0 60px 0 60px #547;
    clip-path: inset(0 -60px -120px);
    pointer-events: auto;
  }
  .bar .button {
    --text: var(--ink);
    height: 50px;
    margin-top: 4px;
  }
  .bar :focus-visible {
    outline-color: #fff;
  }
  .bar .reset-level {
    flex-direction: column;
    gap: 0;
    justify-self: end;
    min-width: 94px;
    padding: 0 4px;
    font-size: 12px;
    line-height: 1.35;
  }
  .bar .primary {
    height: 56px;
    padding: 0 6px;
    font-weight: 800;
    line-height: 1.2;
  }
  .go {
    gap: 4px;
    font-size: 23px;
  }
  .go .icon {
    fill: currentColor;
  }
  .hud .go.stop {
    background: #cf2f4a;
    color: #fff;
    font-size: 19px;
  }
  @container game (width < 480px) {
    .bar .onward .icon {
      display: none;
    }
  }
`;

/** In landscape the board takes the height, and all but the bar stands beside it. */
const landscape = css`
  @container game (aspect-ratio > 1.15) and (width >= 420px) {
    .hud {
      --side: minmax(clamp(112px, 17cqw, 170px), 1fr);
      grid-template:
        'menus field corner' auto
        'level field tools' minmax(auto, 1fr)
        'status field tools' minmax(0, 1.4fr)
        'bar bar bar' auto / var(--side) minmax(0, 112cqh) var(--side);
    }
    .playfield {
      margin: 0 0 clamp(4px, 2cqh, 18px);
    }
    .level {
      align-self: end;
      padding: 4px 8px;
    }
    .level-number {
      font-size: clamp(18px, 4.6cqh, 34px);
    }
    .level .level-name {
      font-size: clamp(13px, 2.5cqh, 18px);
      white-space: normal;
      overflow-wrap: anywhere;
      max-height: 3.3em;
    }
    .status {
      flex-direction: column;
      gap: clamp(4px, 2cqh, 16px);
      padding-top: clamp(0px, 1cqh, 8px);
    }
    .count {
      padding: clamp(2px, 1.2cqh, 10px) 0;
    }
    .count div {
      min-width: clamp(44px, 10cqh, 76px);
    }
    .count dd {
      font-size: clamp(17px, 4.4cqh, 32px);
    }
    .count dt {
      font-size: clamp(11px, 2cqh, 14px);
    }
    .status :is(.tip, .message) {
      flex: none;
      max-width: min(100%, 15em);
      padding: clamp(2px, 1.2cqh, 10px) 8px;
      font-size: clamp(12px, 2.4cqh, 16px);
    }
    .tools {
      flex-wrap: wrap;
      place-content: center;
      gap: clamp(8px, 3.4cqh, 28px) 6px;
      padding: 0 4px;
    }
    .tray {
      flex-wrap: wrap;
      justify-content: center;
      order: -1;
      width: 100%;
      gap: 7px;
    }
    .hud .tray .slot {
      --size: clamp(44px, 12cqh, 72px);
    }
  }
  @container game (aspect-ratio > 1.15) and (width >= 420px) and (height >= 500px) {
    .tray {
      flex-direction: column;
      align-items: center;
      gap: 12px;
    }
  }
`;

export const styles = [layout, buttons, bar, landscape];
