import { css } from 'lit';

/** The card with the verdict. */
export const result = css`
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
  .result[data-leaving],
  .hud[inert] .result {
    opacity: 0;
  }
  /* The host's logo and words. */
  .guests {
    display: contents;
    text-align: center;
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
    color: var(--host-text, color-mix(in srgb, #12a04a 70%, var(--text)));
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
  /* A teacher's rubber stamp. */
  .grade {
    flex: none;
    padding: 1px 8px;
    border: 2px solid;
    border-radius: 6px;
    color: var(--host-text, color-mix(in srgb, #d6204b 66%, var(--text)));
    font-size: 13px;
    font-weight: 750;
    rotate: -5deg;
  }
  .fault {
    padding: 0 4px;
    font-size: 13px;
    font-weight: 650;
  }
  .legend:not([data-sheet='flat']) {
    display: none;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    margin: -2px 0 2px;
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
