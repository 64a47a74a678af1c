/** Pictures painted in code. */
import { CanvasTexture, RepeatWrapping, SRGBColorSpace } from 'three';
import { Random } from '../../../core/model/index.js';

export type Pen = CanvasRenderingContext2D;

export function painted(width: number, height: number, paint?: (pen: Pen) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  if (paint) repaint(texture, paint);
  return texture;
}

export function repaint(texture: CanvasTexture, paint: (pen: Pen) => void): void {
  // Kept in memory and not on the GPU, from where it would only be read back to be uploaded.
  const pen = texture.image.getContext('2d', { willReadFrequently: true });
  if (!pen) return;
  pen.save();
  paint(pen);
  pen.restore();
  texture.needsUpdate = true;
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fill();
}

export const FLOOR_TILE_METRES = 4;

export function floorboards(): CanvasTexture {
  const [size, board] = [512, 512 / 10];
  const random = new Random('floor');
  const texture = painted(size, size, (pen) => {
    for (let x = 0; x < size - 1; x += board) {
      const joint = random.between(0, size / 2);
      for (const start of [joint, joint + size / 2]) {
        const colour = `hsl(${random.between(24, 30)} 37% ${random.between(30, 37)}%)`;
        // Each board is also painted one tile up, so that the picture repeats without a seam.
        for (const y of [start, start - size]) {
          pen.fillStyle = '#352014';
          pen.fillRect(x, y, board + 1, size / 2 + 1);
          pen.fillStyle = colour;
          pen.fillRect(x + 1.5, y + 1.5, board - 1.5, size / 2);
        }
      }
    }
    pen.fillStyle = '#2a160a18';
    for (let line = 0; line < 420; line++)
      pen.fillRect(random.between(0, size), random.between(-90, size), 1, random.between(30, 150));
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

/** Hills in the late sun, seen through the windows and the open exit. */
export function outdoors(): CanvasTexture {
  return painted(512, 384, (pen) => {
    const sky = pen.createLinearGradient(0, 0, 0, 260);
    sky.addColorStop(0, '#6ea6d8');
    sky.addColorStop(0.55, '#f6d9a8');
    sky.addColorStop(1, '#ffac66');
    pen.fillStyle = sky;
    pen.fillRect(0, 0, 512, 384);
    const random = new Random('hills');
    ['#b9b08c', '#86a068', '#5f8a50', '#86a856'].forEach((colour, row) => {
      for (let x = 0; x < 600; x += 110)
        disc(pen, x + random.between(-40, 40), 340 + row * 32 + random.between(0, 22), 130, colour);
      for (let tree = 0; tree < row * 5 && row < 3; tree++)
        disc(pen, random.between(0, 512), 228 + row * 32, random.between(6, 13), '#47714a');
    });
  });
}

/** White in the middle, fading to nothing. */
export function softSpot(): CanvasTexture {
  return painted(64, 64, (pen) => {
    const fade = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (let stop = 0; stop <= 8; stop++)
      fade.addColorStop(stop / 8, `rgb(255 255 255 / ${(1 - stop / 8) ** 2.2})`);
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  });
}
