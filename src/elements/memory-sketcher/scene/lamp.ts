import { Paint, type PaintPlan } from '../../../core/stage/index.js';

/** A lamp at the top left. With the room's light, it shows what lies flat in exactly its own colour. */
const shade = /* glsl */ `
  vec3 shade(vec3 colour) {
    const vec3 lampward = normalize(vec3(-0.45, 1.0, -0.45));
    return encoded(colour * mix(0.477, 1.0, max(dot(facing(), lampward), 0.0) / lampward.y));
  }
`;

/** All on the desk but the ink has this, and so needs one program. */
export const lit = (plan?: PaintPlan): Paint => new Paint({ ...plan, light: { shade } });
