import { css } from 'lit';

/** Temml's own sheet needs a font and `data:` images. These are the classes that school maths uses. */
export const mathsStyles = css`
  math {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: baseline;
    max-width: 100%;
    font-family:
      'Cambria Math', 'STIX Two Math', 'Noto Sans Math', 'DejaVu Math TeX Gyre',
      'Latin Modern Math', serif;
    font-size: 1.12em;
    font-weight: normal;
    line-height: normal;
    direction: ltr;
    overflow-wrap: normal;
    white-space: normal;
  }
  math.tml-display {
    display: block;
    width: 100%;
    padding-block: 0.4em;
    overflow: auto hidden;
  }
  math > mrow {
    padding-block: 0.2ex;
  }
  @supports (-moz-appearance: none) {
    math {
      display: inline;
    }
  }
  .tml-left {
    text-align: left;
    text-align: -webkit-left;
  }
  .tml-right {
    text-align: right;
    text-align: -webkit-right;
  }
  @supports (not (-webkit-backdrop-filter: blur(1px))) and (not (-moz-appearance: none)) {
    menclose {
      position: relative;
    }
    .tml-overline {
      padding-top: 0.1em;
      border-top: 0.065em solid;
    }
    .tml-underline {
      padding-bottom: 0.1em;
      border-bottom: 0.065em solid;
    }
    .tml-fbox {
      padding: 3pt;
      border: 1px solid;
    }
    .tml-cancel {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      background: linear-gradient(to top left, transparent 47%, currentColor 0 53%, transparent 0);
    }
  }
  .bad-maths {
    border-bottom: 2px dotted var(--host-text, #ff7b72);
  }
`;
