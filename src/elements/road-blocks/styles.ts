import { css } from 'lit';

export const styles = css`
  .stage[data-engaged] {
    cursor: grab;
  }
  .hud {
    display: grid;
    grid-template:
      'menus level corner' auto
      'field field field' minmax(0, 1fr)
      'notice notice notice' 46px
      'history count help' auto / 94px minmax(0, 1fr) 94px;
    gap: 6px 4px;
    padding: 10px;
  }
  .menus {
    grid-area: menus;
    align-self: start;
  }
  .corner {
    grid-area: corner;
    place-self: start end;
  }
  .history {
    grid-area: history;
    align-self: end;
  }
  .help {
    grid-area: help;
    place-self: end;
  }
  .playfield {
    grid-area: field;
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
    color: var(--soft);
    font-size: 13px;
  }

  .count {
    grid-area: count;
    display: flex;
    justify-content: center;
    align-self: center;
    margin: 0;
    text-align: center;
  }
  .count div {
    display: flex;
    flex-direction: column-reverse;
    padding: 0 clamp(4px, 3cqw, 16px);
  }
  .count div + div {
    border-left: 1px solid var(--line);
    color: var(--soft);
  }
  .count [data-over] dd {
    color: #ffc06a;
  }
  .count dt {
    color: var(--soft);
    font-size: 12px;
    white-space: nowrap;
  }
  .count dd {
    margin: 0;
    font-size: 22px;
    font-weight: 750;
    font-variant-numeric: tabular-nums;
    line-height: 1.05;
  }

  .notice {
    grid-area: notice;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }
  .tip {
    color: var(--soft);
    font-size: 14px;
    text-align: center;
    text-wrap: balance;
  }
  .stuck {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 0 0 14px;
    line-height: 1.35;
    text-align: left;
  }
  .stuck .button {
    flex: none;
    padding: 0 12px;
  }

  /* In landscape the board takes the height, and all else stands beside it. */
  @container game (aspect-ratio > 1.2) and (width >= 480px) {
    .hud {
      --side: clamp(112px, 17cqw, 220px);
      grid-template:
        'menus level corner' auto
        'count field notice' minmax(0, 1fr)
        'history field help' auto / var(--side) minmax(0, 1fr) var(--side);
      gap: 6px 10px;
      padding: clamp(8px, 2.4cqh, 18px);
    }
    .count {
      flex-direction: column;
      justify-self: center;
    }
    .count div {
      padding: clamp(6px, 2.4cqh, 16px) 12px;
    }
    .count div + div {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
    .count dd {
      font-size: clamp(24px, 7cqh, 46px);
    }
    .count dt,
    .level-name {
      font-size: 14px;
    }
    .level-number {
      font-size: clamp(18px, 3.6cqh, 24px);
    }
    .tip {
      font-size: clamp(14px, 1.4cqw, 17px);
    }
    .stuck {
      flex-direction: column;
      align-items: stretch;
      padding: 10px 8px 8px;
      text-align: center;
    }
    .notice .icon {
      display: none;
    }
  }
`;
