import { css } from 'lit';

/** For a tall portrait box. */
export const layout = css`
  .hud {
    grid-template:
      'menus level corner' auto
      'field field field' minmax(0, 1fr)
      'status status status' 42px
      'tools tools tools' auto
      'bar bar bar' auto / 102px minmax(0, 1fr) 102px;
    padding-top: 8px;
  }
  .menus {
    padding-inline-start: 8px;
  }
  .corner {
    padding-inline-end: 8px;
  }
  .playfield {
    margin-top: 6px;
  }
  .level {
    padding: 0 4px;
    color: var(--scene-text);
  }
  .level-name {
    margin-top: -6px;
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
    flex: none;
    padding: 2px 0;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--glass);
  }
  .count div {
    min-width: 42px;
    padding: 0 7px;
  }
  .count dt {
    font-size: 11px;
    line-height: 1.35;
  }
  .count dd {
    font-size: 17px;
  }
  .count [data-over] dd {
    color: var(--host-text, color-mix(in srgb, #f4334c 72%, var(--text)));
  }
  .status :is(.tip, .message) {
    flex: 1;
    display: grid;
    align-items: center;
    min-height: 37px;
    padding: 1px 8px;
    border: 0;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--glass);
    font-size: 13px;
    font-weight: 600;
    line-height: 1.3;
  }
  .status .message {
    background: var(--text);
    color: var(--surface);
  }
  .status .tip[data-idle] {
    visibility: hidden;
  }
  .status:has(.message) .tip {
    display: none;
  }
  .tools {
    grid-area: tools;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 8px 8px;
  }
`;
