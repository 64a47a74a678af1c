import { css } from 'lit';

/** In landscape the paper takes the height, and all else stands beside it. */
export const landscape = css`
  @container game (aspect-ratio > 1.15) and (width >= 500px) {
    .hud {
      --side: clamp(148px, 20cqw, 270px);
      grid-template:
        'menus field corner' auto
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
    @container game (width < 1200px) {
      .toggle .button {
        flex-direction: column;
        gap: 0;
        font-size: 13px;
        line-height: 1.3;
      }
    }
    .study {
      flex-direction: column;
      align-items: stretch;
      gap: 8px;
      height: auto;
      padding: 10px 8px 8px;
    }
    .timer {
      flex: none;
    }
    .notice:has(~ .study) {
      margin-bottom: -4px;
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
    .fault {
      padding: 0;
      text-align: center;
      text-wrap: balance;
    }
    .legend {
      justify-content: center;
      column-gap: 8px;
      padding: 0;
    }
    .result .actions {
      gap: 4px;
    }
    .result .actions .onward {
      padding: 0 2px;
      font-size: clamp(14px, 1.9cqw, 16px);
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
