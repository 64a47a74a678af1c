import { DIRECTION_KEYS, letterOf } from '../../../core/input/index.js';
import { OFFSETS, type Direction } from '../../../core/model/index.js';
import type { Editor } from './editor.js';
import { rotated } from '../rules/layout.js';
import { onNextTop, spawned, stepped } from '../rules/planner.js';
import { isOnWall, isSmall } from '../rules/room.js';
import type { CameraRig } from '../scene/camera-rig.js';

const ZOOM_STEP = 1.3;
const PAN_PIXELS = 40;

function arrow(direction: Direction, editor: Editor, rig: CameraRig): void {
  const { x, y } = OFFSETS[direction];
  if (!editor.canEdit) return rig.panBy({ x: -x * PAN_PIXELS, y: -y * PAN_PIXELS });
  if (!editor.selected) return editor.cycle(x + y > 0 ? 1 : -1);
  editor.move((layout, item) => {
    if (!isOnWall(item)) return stepped(layout, item, ...rotated(x, y, rig.view));
    // Seen from inside, the north and east walls run left to right, and the others the other way.
    return stepped(layout, item, item.turn % 3 ? -x : x, -y);
  }, 'tick');
}

function viewKey(key: string, editor: Editor, rig: CameraRig): boolean {
  if (key === 'q' || key === 'e') editor.turnView(key === 'e' ? 1 : -1);
  else if (key === '+' || key === '=') rig.zoomBy(ZOOM_STEP);
  else if (key === '-') rig.zoomBy(1 / ZOOM_STEP);
  else return false;
  return true;
}

function editKey(key: string, step: 1 | -1, editor: Editor, rig: CameraRig): boolean {
  const { selected } = editor;
  if (key === 'n') editor.cycle(step);
  else if (!selected) return false;
  else if (key === 'r') editor.turn();
  else if (key === 'p') editor.nextPose();
  else if (key === 'x') editor.duplicate();
  else if (key === 'Delete' || key === 'Backspace') editor.remove();
  else if (key === ' ') editor.greet(selected);
  else if (key === 'c') editor.cycleColor(step);
  else if (key === 'j' && isSmall(selected.item)) {
    editor.move((layout, item) => onNextTop(layout, item) ?? spawned(layout, item, rig.view));
  } else return false;
  return true;
}

/** A key that is pressed on the stage. Returns whether it meant anything. */
export function onStageKey(event: KeyboardEvent, editor: Editor, rig: CameraRig): boolean {
  const direction = DIRECTION_KEYS[event.code];
  if (direction) {
    arrow(direction, editor, rig);
    return true;
  }
  const key = letterOf(event) || (event.code === 'Minus' ? '-' : event.key);
  const step = event.shiftKey ? -1 : 1;
  return viewKey(key, editor, rig) || (editor.canEdit && editKey(key, step, editor, rig));
}
