import { css } from 'lit';

/** The top bar, the count against par and the notice. Each game lays out these grid areas itself. */
export const levelHudStyles = css`
  .hud {
    display: grid;
  }
  .menus {
    grid-area: menus;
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
    align-self: end;
  }
  .notice {
    grid-area: notice;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }
  .tip,
  .message {
    text-align: center;
    text-wrap: balance;
  }

  .level {
    grid-area: level;
    align-self: center;
    text-align: center;
  }
  .level p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .level-number {
    font-size: 19px;
    font-weight: 750;
  }
  .level-name {
    margin-top: -4px;
    font-size: 13px;
  }

  .count {
    display: flex;
    margin: 0;
    text-align: center;
  }
  .count div {
    display: flex;
    flex-direction: column-reverse;
  }
  .count div + div {
    border-inline-start: 1px solid var(--line);
  }
  .count dd {
    margin: 0;
    font-weight: 750;
    font-variant-numeric: tabular-nums;
    line-height: 1.05;
  }
`;
