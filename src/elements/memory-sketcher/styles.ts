import { css } from 'lit';

const layout = css`
  .frame {
    --theme-star: #f5a623;
    --theme-scrim: rgb(48 28 12 / 0.55);
    --lift: 0 2px 6px rgb(48 24 4 / 0.35);
  }
  .stage[data-engaged] {
    cursor: crosshair;
  }
  /* The notice takes no touches, and with the paper's margin leaves a finger 50 px below the ink. */
  .hud {
    display: grid;
    grid-template:
      'help level corner' auto
      'field field field' minmax(0, 1fr)
      'notice notice notice' 38px
      'history history system' 44px
      'dock dock dock' 52px / 94px minmax(0, 1fr) 94px;
    gap: 6px 4px;
    padding: 8px;
  }
  .hud .cluster .button {
    border-color: transparent;
    background: var(--surface);
    box-shadow: var(--lift);
  }
  .hud .cluster .button[aria-disabled] {
    opacity: 0.5;
    box-shadow: none;
  }
  .hud .cluster .done {
    background: #1c8a43;
    color: #fff;
  }
  .done .icon {
    stroke-width: 3.2;
  }
  .help {
    grid-area: help;
    align-self: start;
  }
  .corner {
    grid-area: corner;
    place-self: start end;
  }
  .playfield {
    grid-area: field;
  }
  .history {
    grid-area: history;
  }
  .system {
    grid-area: system;
    justify-self: end;
  }
  .notice {
    grid-area: notice;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }
  .message {
    padding: 4px 12px;
    border: 0;
    font-size: 13px;
    text-wrap: balance;
  }

  /* A strip of masking tape. */
  .level {
    grid-area: level;
    place-self: center;
    max-width: 100%;
    padding: 1px 12px 3px;
    background: color-mix(in srgb, var(--surface) 80%, #e3c078);
    clip-path: polygon(
      0 0,
      100% 0,
      97% 25%,
      100% 50%,
      97% 75%,
      100% 100%,
      0 100%,
      3% 75%,
      0 50%,
      3% 25%
    );
    text-align: center;
    rotate: -1.5deg;
  }
  .level p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .level-number {
    font-size: 12px;
  }
  .level-name {
    margin-top: -4px;
    font-weight: 750;
  }
  .level:has(.level-name:empty) .level-number {
    padding: 6px 0;
    font-size: 16px;
  }
`;

const dock = css`
  .dock,
  .result {
    border-radius: calc(var(--radius) + 4px);
    background: var(--surface);
    box-shadow: var(--lift);
  }
  .dock {
    grid-area: dock;
    position: relative;
    display: flex;
    align-items: center;
    padding: 4px;
  }
  .toggle::before {
    content: '';
    position: absolute;
    inset: 4px 50% 4px 4px;
    border-radius: var(--radius);
    background: var(--accent);
    transition: translate 0.18s ease-out;
  }
  .toggle[data-tool='pin']::before {
    translate: 100%;
  }
  .toggle .button {
    flex: 1 1 0;
    align-self: stretch;
    padding: 0;
    border: 0;
    background: none;
    font-size: 17px;
  }
  .toggle [aria-pressed='true'] {
    color: var(--on-accent);
  }
  .study {
    gap: 12px;
    padding-left: 16px;
  }
  .timer {
    flex: 1;
    height: 14px;
    overflow: hidden;
    border-radius: 7px;
    background: var(--line);
  }
  .timer-fill {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    translate: -100%;
  }
`;

const result = css`
  .result {
    grid-area: 3 / 1 / -1 / -1;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    align-self: end;
    gap: 4px;
    padding: 8px 10px 10px;
    animation: rise 0.3s ease-out;
    transition: opacity 0.3s;
    pointer-events: auto;
  }
  .result[data-leaving] {
    opacity: 0;
  }
  .verdict {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 4px;
  }
  .verdict h2 {
    margin: 0;
    font-size: 21px;
    font-weight: 800;
    line-height: 1.3;
  }
  .result[data-won] h2 {
    color: color-mix(in srgb, #12a04a 70%, var(--text));
  }
  .verdict p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    color: var(--soft);
    font-size: 13px;
  }
  .verdict p :first-child {
    color: var(--text);
    font-weight: 700;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    margin: 0;
    padding: 0 4px;
    font-size: 13px;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .matched .icon {
    stroke: #84dd9c;
    stroke-width: 9;
  }
  .missed .icon {
    stroke: #e8590c;
    stroke-width: 3;
    stroke-dasharray: 3 5.5;
  }
  .stray .icon {
    stroke: #d6204b;
  }
`;

const landscape = css`
  @container game (aspect-ratio > 1.15) and (width >= 500px) {
    .hud {
      --side: clamp(148px, 20cqw, 270px);
      grid-template:
        'help field corner' auto
        'level field notice' minmax(0, 1fr)
        'system field dock' 44px
        'history field dock' 44px / var(--side) minmax(0, 1fr) var(--side);
      gap: 6px 10px;
      padding: clamp(8px, 2.4cqh, 18px);
    }
    .level {
      align-self: start;
      margin-top: clamp(6px, 5cqh, 40px);
      padding: 6px 20px 8px;
    }
    .level-number {
      font-size: 14px;
    }
    .level-name {
      font-size: clamp(16px, 2cqw, 24px);
    }
    .system {
      justify-self: start;
    }
    .notice {
      align-items: end;
      margin-bottom: -24px;
    }
    .message {
      padding: 7px 12px;
      font-size: 14px;
    }
    .dock {
      align-self: end;
      height: 60px;
    }
    .toggle .button {
      gap: 4px;
      font-size: clamp(13px, 1.9cqw, 17px);
    }
    .study {
      gap: 8px;
      padding: 8px 8px 8px 12px;
    }
    .study .button {
      padding: 0 10px;
    }
    .result {
      grid-area: 2 / 3 / -1 / -1;
      gap: clamp(4px, 2cqh, 14px);
      padding: clamp(8px, 2cqh, 16px) clamp(6px, 1.1cqw, 16px);
    }
    .verdict {
      flex-direction: column-reverse;
      padding: 0;
      text-align: center;
    }
    .verdict h2 {
      font-size: clamp(18px, 2.4cqw, 30px);
    }
    .verdict p {
      flex-direction: column;
      font-size: clamp(13px, 1.3cqw, 16px);
    }
    .verdict .icon {
      width: clamp(20px, 5cqh, 40px);
      height: auto;
    }
    .legend {
      justify-content: center;
      column-gap: 8px;
      padding: 0;
    }
    .result .actions {
      flex-wrap: wrap;
      gap: 4px;
    }
    .result .onward .icon {
      display: none;
    }
    /* Room under the paper for a finger, which is 50 px below the ink. */
    @media (any-pointer: coarse) {
      .playfield {
        margin-bottom: 38px;
      }
    }
  }
`;

export const styles = [layout, dock, result, landscape];
