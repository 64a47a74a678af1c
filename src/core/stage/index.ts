/** Three.js: the shared renderer, the frame loop, and the means to build and move a scene. */
export { animate } from './animate.js';
export { cornersOf, fitOrthographic, rayThrough, toStagePoint } from './camera.js';
export { Copies } from './copies.js';
export { bothSides, FACING, flat, geometryOf, Kit, type Triple } from './kit.js';
export { measureViewport, UNMEASURED } from './measure.js';
export { Paint, type Light, type PaintPlan } from './paint.js';
export { Painting, wash, type Painter, type Pen } from './painting.js';
export { Particles } from './particles.js';
export { Quads } from './quads.js';
export { discard, releaseObject } from './release.js';
export { Shader } from './shader.js';
export { Stage } from './stage.js';
export {
  easeIn,
  easeInOut,
  easeOut,
  easeOutBack,
  pulse,
  Tweens,
  type Tween,
  type TweenPlan,
} from './tweens.js';
export { asBackdrop, type Frame, type View, type Viewport } from './view.js';
