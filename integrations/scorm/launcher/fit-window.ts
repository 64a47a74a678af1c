/** Moodle's frame is taller than a laptop's window, and begins half way down it. */

const LEAST_HEIGHT = 300;
/** For a platform's bar that stays at the top of the window. */
const BAR_HEIGHT = 64;
const STEPS = 50;

function windowHeight(): number {
  try {
    return top === window ? Infinity : (top?.innerHeight ?? Infinity) - BAR_HEIGHT;
  } catch {
    return Infinity; // The platform is of another origin.
  }
}

/** Until Play, the game takes only the part of the frame that is in view. Then it takes a windowful. */
export function fitWindow(main: HTMLElement): void {
  const limitTo = (height: number): void => {
    main.style.maxHeight = height < innerHeight ? `${Math.max(LEAST_HEIGHT, height)}px` : '';
  };
  let hasScrolled = false;
  const observer = new IntersectionObserver(
    (entries) => {
      const bottom = entries.at(-1)?.intersectionRect.bottom ?? 0;
      limitTo(bottom);
      if (bottom >= LEAST_HEIGHT || hasScrolled || innerHeight < LEAST_HEIGHT) return;
      hasScrolled = true;
      main.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    },
    { threshold: Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS) },
  );
  observer.observe(document.documentElement);
  const play = (): void => {
    observer.disconnect();
    limitTo(windowHeight());
    addEventListener('resize', () => limitTo(windowHeight()));
    main.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  };
  main.addEventListener('game-start', play, { once: true });
}
