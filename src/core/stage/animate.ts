import type { Stage } from './stage.js';
import type { Tween, TweenPlan } from './tweens.js';

/**
 * Plays motion that only adds feeling, from this very frame. Under reduced motion, or where it is
 * not `wanted`, it goes straight to its end.
 */
export function animate(stage: Stage, plan: TweenPlan, wanted = true): Tween {
  const tween = stage.tweens.add(plan);
  if (!wanted || stage.reducedMotion) tween.finish();
  else plan.update?.(plan.ease?.(0) ?? 0);
  return tween;
}
