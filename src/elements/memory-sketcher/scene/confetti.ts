import { Color, DoubleSide, MeshBasicMaterial, PlaneGeometry } from 'three';
import { Random, range } from '../../../core/model/index.js';
import { Copies, easeOut, pulse } from '../../../core/stage/index.js';

const COUNT = 70;
const PAPERS = [0xe5484d, 0xf7b52d, 0x3fa45b, 0x3a7fe0, 0xec7fb4];

/** Scraps of coloured paper that burst from the drawing and come down round it. */
export class Confetti extends Copies {
  constructor() {
    super(
      new PlaneGeometry(0.03, 0.016).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ side: DoubleSide }),
      COUNT,
    );
    for (const scrap of range(COUNT))
      this.mesh.setColorAt(scrap, new Color(PAPERS[scrap % PAPERS.length]));
  }

  /** `progress` runs from 0 to 1. */
  pose(progress: number): void {
    const random = new Random('confetti');
    this.show(range(progress > 0 ? COUNT : 0), (scrap) => {
      const angle = random.between(0, 2 * Math.PI);
      const time = Math.min(1, progress * random.between(1, 1.5));
      // They land outside the drawing area, which is square.
      const reach =
        (random.between(0.5, 0.85) /
          Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)))) *
        easeOut(time);
      scrap.position.set(
        0.5 + Math.cos(angle) * reach,
        0.006 + pulse(time ** 0.6) * random.between(0.4, 1.2),
        0.5 + Math.sin(angle) * reach,
      );
      scrap.rotation.set(
        (1 - time) * random.between(6, 20),
        angle * 9 + time * 4,
        (1 - time) * random.between(0, 12),
      );
    });
  }
}
