/** What a scene is of. As with its other parts, neither these nor their order may change. */
import type { Random, Text } from '../../../../core/model/index.js';
import { box, oval, SCENERY, type Scenery } from './parts.js';

export interface Subject {
  readonly name: Text;
  readonly scenery: Scenery;
  /** Its outline, and two rounds of detail. Each has two forms, and proportions that vary. */
  readonly draw: (random: Random, isOther: boolean) => readonly [string, string, string];
}

const { land, garden, winter, desert, sea, seabed, space } = SCENERY;

export const SUBJECTS: readonly Subject[] = [
  {
    name: { en: 'Cottage' },
    scenery: land,
    draw(random, isOther) {
      const [eaves, ridge] = [random.integer(48, 56), random.integer(10, 20)];
      const roof = isOther ? `24 ${ridge}H76L` : `50 ${ridge - 6} `;
      return [
        `M2 ${eaves} ${roof}98 ${eaves}zM12 ${eaves}V100H88V${eaves}M24 100V70H44v30`,
        box(56, 68, 20, 17),
        oval(50, (eaves + ridge) / 2 + 4, 7),
      ];
    },
  },
  {
    name: { en: 'Under sail' },
    scenery: sea,
    draw(random, isOther) {
      const [mast, top] = [random.integer(44, 54), random.integer(6, 16)];
      const sail = isOther ? `Q104 30 92 68` : 'L92 68';
      return [
        `M2 78H98L80 100H20zM${mast} 78V${top}${sail}H${mast}`,
        `M${mast - 9} ${top + 14} 8 68H${mast - 9}z`,
        `M${mast} ${top}v-18l-22 8 22 7`,
      ];
    },
  },
  {
    name: { en: 'Mushroom' },
    scenery: garden,
    draw(random, isOther) {
      const [rim, stem] = [random.integer(56, 64), random.integer(34, 40)];
      const cap = isOther ? `C14 40 30 2 50 2S86 40 96 ${rim}` : `C4 2 96 2 96 ${rim}`;
      return [
        `M4 ${rim}${cap}zM${stem + 3} ${rim} ${stem - 3} 100H${103 - stem}L${97 - stem} ${rim}`,
        oval(38, 40, 8),
        oval(64, 43, 7),
      ];
    },
  },
  {
    name: { en: 'Lift-off' },
    scenery: space,
    draw(random, isOther) {
      const [side, fin] = [random.integer(31, 36), random.integer(10, 16)];
      const nose = isOther
        ? `V24L50-6 ${100 - side} 24V80`
        : `C${side - 6} 40 ${side} 16 50-6 ${100 - side} 16 ${106 - side} 40 ${100 - side} 80`;
      const fins = `M${side - 1} 56 ${fin} 74V96L${side} 80M${101 - side} 56 ${100 - fin} 74V96L${100 - side} 80`;
      return [`M${side} 80${nose}z${fins}`, oval(50, 40, 8), 'M41 80 50 100 59 80'];
    },
  },
  {
    name: { en: 'Out for a drive' },
    scenery: land,
    draw(random, isOther) {
      const roof = random.integer(38, 46);
      const top = isOther ? `V${roof}H64L80 66` : `V68L14 66C24 ${roof - 8} 66 ${roof - 8} 78 66`;
      return [
        `M12 88H-2${top}L102 70V88H88M36 88H64${oval(24, 88, 12)}${oval(76, 88, 12)}`,
        `M${isOther ? -2 : 14} 66H79`,
        `M46 66V${roof + 1}`,
      ];
    },
  },
  {
    name: { en: 'Under the sea' },
    scenery: seabed,
    draw(random, isOther) {
      const [depth, tail] = [random.integer(34, 44), random.integer(18, 25)];
      const edge = isOther ? `Q88 58 102 ${58 + tail}` : `V${58 + tail}`;
      return [
        `M0 58C16 ${58 - depth} 54 ${58 - depth} 76 58 54 ${58 + depth} 16 ${58 + depth} 0 58M76 58 102 ${58 - tail}${edge}z`,
        oval(19, 53, 4),
        `M34 ${58 - depth * 0.75}Q48 58 34 ${58 + depth * 0.75}`,
      ];
    },
  },
  {
    name: { en: 'Windmill' },
    scenery: land,
    draw(random, isOther) {
      const [foot, reach] = [random.integer(22, 30), random.integer(30, 36)];
      const sail = (x: number, y: number): string =>
        `M50 32l${x * reach} ${y * reach}${isOther ? `l${-y * 12} ${x * 12}z` : `l${-y * 10} ${x * 10}l${-x * 20} ${-y * 20}l${y * 10} ${-x * 10}`}`;
      return [
        `M41 46 ${foot} 100H${100 - foot}L59 46${sail(1, 0.6)}${sail(-0.6, 1)}${sail(-1, -0.6)}${sail(0.6, -1)}`,
        'M42 100V86C42 74 58 74 58 86v14',
        oval(50, 62, 4),
      ];
    },
  },
  {
    name: { en: 'Snowman' },
    scenery: winter,
    draw(random, isOther) {
      const [belly, arm] = [random.integer(26, 32), random.integer(42, 54)];
      const hat = isOther ? 'M36 22 50-8 64 22' : 'M28 17H72M38 17V-4H62V17';
      return [
        oval(50, 75, belly, 25) + oval(50, 34, 17, 16) + hat,
        `M${54 - belly} 64 2 ${arm}M${46 + belly} 64 98 ${arm}`,
        `M50 35l26 3${oval(50, 68, 3)}${oval(50, 83, 3)}`,
      ];
    },
  },
  {
    name: { en: 'Steamer' },
    scenery: sea,
    draw(random, isOther) {
      const [deck, funnel] = [random.integer(46, 54), random.integer(16, 26)];
      const stack = (left: number): string => `M${left} ${deck}V${funnel}h14V${deck}`;
      return [
        `M-2 72H102L84 100H12zM20 72V${deck}H78V72${isOther ? stack(28) + stack(55) : stack(42)}`,
        oval(32, 86, 5) + oval(64, 86, 5),
        `M${isOther ? 62 : 49} ${funnel - 6}c0-18-18-4-24-12s-12-8-20-4`,
      ];
    },
  },
  {
    name: { en: 'Camping' },
    scenery: land,
    draw(random, isOther) {
      const top = random.integer(22, 34);
      const peak = isOther ? 30 : 50;
      return [
        isOther
          ? `M-2 100 30 ${top + 10} 62 100zM30 ${top + 10}H76L104 100H62M18 100 30 70 42 100`
          : `M6 100 58 ${top - 20}M42 ${top - 20} 94 100H6M34 100 50 64 66 100`,
        isOther ? `M${peak} ${top + 10}v-28l22 8-22 8` : `M35 ${top + 22}l8 7 7-7 7 7 8-7`,
        isOther ? box(62, 60, 14, 14) : 'M21 74H32M68 74H79',
      ];
    },
  },
  {
    name: { en: 'Desert cactus' },
    scenery: desert,
    draw(random, isOther) {
      const [left, right] = isOther ? [random.integer(22, 28), 46] : [44, random.integer(20, 28)];
      return [
        `M39 100V${left + 34}Q10 ${left + 34} 10 ${left}c0-10 15-10 15 0q0 19 14 19V12C39-3 61-3 61 12` +
          `V${right + 19}q14 0 14-19c0-10 15-10 15 0q0 34-29 34V100z`,
        'M50 24V60',
        'M2 100C4 84 24 84 26 100',
      ];
    },
  },
  {
    name: { en: 'Whale' },
    scenery: sea,
    draw(random, isOther) {
      const [back, fluke] = [random.integer(26, 36), isOther ? 30 : 48];
      return [
        `M0 76C0 ${back} 52 ${back} 66 68c6 10 14 4 14-${58 - fluke}L68 ${fluke - 6}l17 5 17-10-7 24C96 108 0 110 0 76` +
          oval(20, 70, 3.5),
        `M32 ${back + 10}q-2-24-17-18M32 ${back + 10}q2-24 17-18`,
        'M2 85q16 6 30-1',
      ];
    },
  },
  {
    name: { en: 'Castle' },
    scenery: land,
    draw(random, isOther) {
      const [top, wall] = [random.integer(32, 42), random.integer(54, 62)];
      return [
        isOther
          ? `M18 100V${top - 12}h14v12h11v-12h14v12h11v-12h14V100z`
          : `M4 ${top}V100H96V${top}M28 ${top}V${wall}H72V${top}M0 ${top}l16-28 16 28zM68 ${top}l16-28 16 28z`,
        'M38 100V86C38 68 62 68 62 86v14',
        `M50 ${isOther ? top - 12 : wall}V-2l20 8-20 8`,
      ];
    },
  },
  {
    name: { en: 'Cat' },
    scenery: garden,
    draw(random, isOther) {
      const [ear, hip] = [random.integer(-4, 3), random.integer(4, 12)];
      const tail = isOther ? 'C104 100 104 70 90 50' : 'C108 100 84 66 102 62';
      return [
        `M20 26 19 ${ear} 35 12H49L65 ${ear} 64 26C70 58 14 58 20 26M29 47Q${hip} 76 18 100H66Q${84 - hip} 76 55 47M66 100${tail}`,
        oval(33, 28, 2.5) + oval(51, 28, 2.5),
        'M24 37 2 40M60 37l22 3M42 100V72',
      ];
    },
  },
  {
    name: { en: 'Lighthouse' },
    scenery: sea,
    draw(random, isOther) {
      const [foot, beam] = [random.integer(26, 32), random.integer(8, 14)];
      const cap = isOther ? 'C38-4 62-4 62 16' : 'L50-2 62 16';
      return [
        `M39 34 ${foot} 100H${100 - foot}L61 34M30 34H70M38 34V16${cap}V34M28 20 0 ${20 - beam}M72 20l28-${beam}`,
        `M28 27 0 ${27 + beam}M72 27l28 ${beam}M38 16H62`,
        'M36 56H64M33 78H67',
      ];
    },
  },
  {
    name: { en: 'Flying saucer' },
    scenery: space,
    draw(random, isOther) {
      const [dome, leg] = [random.integer(12, 22), random.integer(14, 24)];
      const below = isOther
        ? `M34 70 ${leg} 100M66 70 ${100 - leg} 100`
        : `M34 70 ${leg + 6} 92h-10M66 70 ${94 - leg} 92h10`;
      return [
        `${oval(50, 58, 50, 13)}M27 46C28 ${dome - 4} 72 ${dome - 4} 73 46${below}`,
        oval(30, 58, 4) + oval(70, 58, 4),
        `M50 ${dome + 8}v-14${oval(50, dome - 11, 5)}`,
      ];
    },
  },
  {
    name: { en: 'Steam train' },
    scenery: land,
    draw(random, isOther) {
      const [cab, boiler] = [random.integer(26, 34), random.integer(54, 60)];
      const funnel = isOther ? `l-5-22h22l-5 22` : 'v-24h12v24';
      return [
        `M10 84H0V${cab}H36V${boiler}H92q12 14 0 ${84 - boiler}H87M40 84H66M66 ${boiler}${funnel}${oval(25, 85, 15)}${oval(76, 89, 11)}`,
        box(10, cab + 10, 16, 16),
        `M72 ${boiler - 30}c0-18-18-4-24-12s-12-8-20-4`,
      ];
    },
  },
];
