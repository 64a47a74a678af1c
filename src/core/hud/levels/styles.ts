import { css } from 'lit';

/** For the level menu and the win panel. */
export const levelStyles = css`
  .frame {
    --star: var(--theme-star, #ffc94d);
  }
  .stars {
    display: flex;
    justify-content: center;
  }
  .stars .icon {
    display: block;
    fill: var(--line);
    stroke: none;
  }
  .stars [data-earned] .icon,
  .tally .icon {
    fill: var(--star);
    stroke: var(--star);
  }

  .level-menu {
    gap: 0;
    width: min(100%, 700px);
    padding: 14px 0 0;
    overflow: hidden;
  }
  .tally {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
    color: var(--soft);
    font-size: 14px;
  }
  .tally .icon {
    width: 14px;
    height: 14px;
  }
  .level-menu .chapters {
    position: relative;
    flex-shrink: 1;
    padding: 4px 16px 18px;
    overflow: auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  .chapters h3 {
    margin: 12px 2px -4px;
    color: var(--soft);
    font-size: 13px;
    font-weight: 650;
    text-align: start;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
    margin-top: 10px;
  }
  .button.tile {
    flex-direction: column;
    gap: 1px;
    height: 54px;
    padding: 0;
    border-radius: calc(var(--radius) * 0.8);
    line-height: 1.3;
  }
  .tile[aria-current] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  /* Three stars cut from one strip, as icons for each would slow a menu of 500 levels. */
  .tile::after {
    content: '';
    width: 36px;
    height: 12px;
    background: linear-gradient(90deg, var(--star) var(--earned, 0px), var(--line) 0);
    clip-path: path(
      'm6 1.2 1.5 3 3.3.5-2.4 2.3.6 3.3-3-1.6-3 1.6.6-3.3-2.4-2.3 3.3-.5z m12 0 1.5 3 3.3.5-2.4 2.3.6 3.3-3-1.6-3 1.6.6-3.3-2.4-2.3 3.3-.5z m12 0 1.5 3 3.3.5-2.4 2.3.6 3.3-3-1.6-3 1.6.6-3.3-2.4-2.3 3.3-.5z'
    );
    forced-color-adjust: none;
  }
  .tile[data-stars='1'] {
    --earned: 12px;
  }
  .tile[data-stars='2'] {
    --earned: 24px;
  }
  .tile[data-stars='3'] {
    --earned: 36px;
  }
  @container game (width >= 640px) {
    .tiles {
      grid-template-columns: repeat(10, 1fr);
    }
  }
  @container game (width < 316px) {
    .level-menu .chapters {
      padding-inline: 6px;
    }
    .tiles {
      gap: 3px;
    }
  }

  .win-panel-scrim {
    background: color-mix(in srgb, var(--surface) 30%, transparent);
  }
  .win-panel {
    width: min(100%, 300px);
    gap: 10px;
  }
  .prize .stars {
    align-items: end;
    gap: 4px;
  }
  .prize .icon {
    width: 44px;
    height: 44px;
  }
  .prize span span:nth-child(2) .icon {
    width: 58px;
    height: 58px;
    margin-bottom: 4px;
  }
  .prize [data-earned] {
    filter: drop-shadow(0 0 10px color-mix(in srgb, var(--star) 55%, transparent));
    animation: award 0.4s 0.1s cubic-bezier(0.3, 1.7, 0.6, 1) backwards;
  }
  .prize [data-earned]:nth-child(2) {
    animation-delay: 0.25s;
  }
  .prize [data-earned]:nth-child(3) {
    animation-delay: 0.4s;
  }
  @keyframes award {
    from {
      scale: 0;
      rotate: -40deg;
    }
  }
  .all-won {
    font-weight: 650;
  }
  .figures {
    display: flex;
    margin: 2px 0 6px;
  }
  .figures div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }
  .figures div + div {
    border-inline-start: 1px solid var(--line);
  }
  .figures dt {
    color: var(--soft);
    font-size: 13px;
  }
  .figures dd {
    margin: 0;
    font-size: 22px;
    font-weight: 700;
    line-height: 1.2;
  }
  .onward {
    flex-direction: row-reverse;
  }
  @container game (height < 360px) {
    .win-panel {
      gap: 4px;
    }
    .prize {
      zoom: 0.7;
    }
  }
`;
