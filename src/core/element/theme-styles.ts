import { css } from 'lit';

/**
 * The colours that all other styles use, from a game's `--theme-*` and a host's `--game-*`. Each
 * `--host-*` is invalid unless the host has set what it is made from, so the game's own then applies.
 * Words in a colour of their own take `var(--host-text, …)`, as that colour suits only the game's surface.
 * In XYZ, `y` is the luminance that contrast is measured by. At 0.179, black and white both give 4.58.
 */
export const themeStyles = css`
  .frame {
    --own-surface: var(--theme-surface);
    --own-text: var(--theme-text);
    --accent: var(--game-accent, var(--theme-accent));
    --surface: var(--game-surface, var(--own-surface));
    --text: var(--game-text, var(--host-text, var(--own-text)));
    --soft: var(--host-soft, color-mix(in srgb, var(--text) 76%, var(--surface)));
    --line: color-mix(in srgb, var(--text) 16%, transparent);
    --wash: var(--host-wash, color-mix(in srgb, var(--text) 8%, transparent));
    --on-accent: var(--surface);
    --off-accent: var(--text);
    --accent-text: var(--host-text, var(--host-accent-text, var(--accent)));
    /* For panels that let a little of the scene through. */
    --glass: var(--game-surface, color-mix(in srgb, var(--surface) 88%, transparent));
    --scene-text: var(--host-scene-text, var(--game-text, var(--theme-text)));
    --host-accent-text: color-mix(in srgb, var(--game-accent) 0%, var(--text));
    --radius: var(--game-radius, 14px);
  }
  @supports (color: light-dark(red, red)) {
    .frame {
      --own-surface: light-dark(var(--theme-surface), var(--dark-surface, var(--theme-surface)));
      --own-text: light-dark(var(--theme-text), var(--dark-text, var(--theme-text)));
    }
  }
  @supports (color: color(from red xyz x y z)) {
    .frame {
      /* 1 on a dark colour, and 0 on a light one. */
      --up: clamp(0, (0.179 - y) * 99999, 1);
      --contrasting: xyz calc(0.9505 * var(--up)) var(--up) calc(1.089 * var(--up));
      /* The grey that gives 7:1, or as much as there is. */
      --y: clamp(0, (y + 0.05) * (1 / 7 + var(--up) * 48 / 7) - 0.05, 1);
      --on-accent: color(from var(--accent) var(--contrasting) / 1);
      /* The other of the two, so that a hover only adds contrast. */
      --off-accent: color(from var(--on-accent) var(--contrasting));
      --host-text: color(from var(--game-surface) var(--contrasting) / 1);
      --host-scene-text: color(from var(--game-backdrop) var(--contrasting) / 1);
      --host-soft: color(
        from var(--game-surface) xyz calc(0.9505 * var(--y)) var(--y) calc(1.089 * var(--y)) / 1
      );
      /* Fainter on a middling surface, which has no contrast to spare. */
      --host-wash: color(
        from var(--game-surface) var(--contrasting) / clamp(0, max(0.16 - y, y - 0.2) * 0.7, 0.08)
      );
    }
  }
`;
