import { css } from 'lit';

/** The study timer and the Draw / Pin toggle, which take turns at the bottom. */
export const dock = css`
  .dock,
  .result {
    border-radius: calc(var(--radius) + 4px);
    background: var(--surface);
    box-shadow: var(--lift);
  }
  /* Its parts slide by shares of their width, which know no writing direction. */
  .toggle,
  .timer {
    direction: ltr;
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
    padding-inline-start: 16px;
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
