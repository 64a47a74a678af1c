import { OFFSETS, type Direction } from '../model/index.js';

/** A step to the side counts for this much more than one straight ahead. */
const SIDESTEP_COST = 3;

/** Moves focus to the nearest button that lies in a direction, as arrow keys do in a menu. */
export function moveFocus(container: Element, from: Element, direction: Direction): void {
  const heading = OFFSETS[direction];
  const origin = centreOf(from);
  const candidates = Array.from(container.querySelectorAll('button'), (button) => {
    const { x, y } = centreOf(button);
    const ahead = (x - origin.x) * heading.x + (y - origin.y) * heading.y;
    const aside = Math.abs((x - origin.x) * heading.y + (y - origin.y) * heading.x);
    return { button, ahead, cost: ahead + aside * SIDESTEP_COST };
  });
  const [nearest] = candidates.filter(({ ahead }) => ahead > 4).sort((a, b) => a.cost - b.cost);
  nearest?.button.focus();
}

function centreOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
