import { css } from 'lit';

/** Look around, and the cards that are only read: a story, a find, an explanation, the end. */
export const cardStyles = css`
  .look-around {
    width: min(100%, 560px);
    padding: 16px;
  }
  .things {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 14px;
  }
  .things .button {
    flex: auto;
    padding: 0 12px;
    font-weight: 500;
  }
  .things .notable {
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  .things .icon {
    width: 18px;
    color: var(--accent-text);
  }

  .dialog:is(.escape, .explained, .story, .found) {
    gap: 10px;
    width: min(100%, 380px);
    background: radial-gradient(at 50% 0, rgb(242 189 98 / 0.28), transparent 65%) var(--surface);
  }
  .dialog.escape h2 {
    padding: 0;
    font-size: clamp(26px, 9cqmin, 38px);
    line-height: 1.2;
  }
  /* Without the medal above it, it stands level with Close. */
  .dialog.escape:has(.review) h2 {
    padding: 0 20px;
    font-size: clamp(22px, 7cqmin, 38px);
  }
  .dialog.escape .actions .button {
    flex: auto;
  }
  .medal {
    align-self: center;
    padding: 14px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 36px var(--accent);
    color: var(--on-accent);
  }
  .medal .icon {
    display: block;
    width: 38px;
    height: 38px;
    rotate: -40deg;
  }
  .final {
    color: var(--soft);
    font-size: 14px;
  }
  .dialog .stakes {
    color: var(--soft);
    font-size: 13px;
  }
  .final strong {
    display: block;
    color: var(--text);
    font-size: clamp(30px, 10cqh, 52px);
    line-height: 1.1;
  }
  .dialog:is(.explained, .story, .found, .escape:has(.review)) {
    width: min(100%, 540px);
  }
  :is(.explained, .story, .found) .medal {
    padding: 8px;
  }
  :is(.explained, .story, .found) .medal .icon {
    width: 26px;
    height: 26px;
    rotate: none;
  }
  .dialog :is(.reading, .review) {
    flex-shrink: 1;
    min-height: 0;
    overflow-y: auto;
    text-align: start;
  }
  .escape:has(.review) .closing {
    font-size: 14px;
  }
  .escape:has(.review) .final strong {
    display: inline;
    margin-inline-start: 6px;
    font-size: 26px;
  }
  .escape:has(.review) .medal {
    display: none;
  }
  .dialog .review {
    display: grid;
    gap: 6px;
    min-height: min(90px, 30cqh);
    margin: 0;
    padding: 0;
    font-size: 14px;
  }
  .review li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 3px 10px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--wash);
  }
  .review h3 {
    margin: 0;
    font-size: 15px;
  }
  .review :is(.asked, .remark) {
    width: 100%;
  }
  .review .remark {
    background: none;
  }
  .review :is(.asked, .tries) {
    color: var(--soft);
  }
  .review [data-first-time] .tries {
    color: var(--accent-text);
  }
  @container game (height < 400px) {
    .medal {
      display: none;
    }
  }
`;
