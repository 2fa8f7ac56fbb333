import type { Direction } from '../core/dungeon_calls';
import type { Controls } from './controls';

const arrowKeys: Record<string, Direction | undefined> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowRight: 'east',
  ArrowLeft: 'west',
};

interface Key {
  keys: string[];
  does: string;
  /** A hunt has no loot, and explores by itself. */
  isForMaze?: true;
  press: (controls: Controls, key: string) => void;
}

const letterKeys: Key[] = [
  { keys: ['E'], does: 'Explore', isForMaze: true, press: (c) => c.play({ kind: 'explore' }) },
  {
    keys: ['T'],
    does: 'Take what lies here',
    isForMaze: true,
    press: (c) => c.play({ kind: 'pickUp' }),
  },
  { keys: ['M'], does: 'Mark: pit, Otyugh, safe, none', press: (c) => c.cycleMark(c.cursor.value) },
  {
    keys: ['S'],
    does: 'Aim; then arrows, and Enter to fire',
    press: (c) => c.toggleAiming(c.cursor.value),
  },
  {
    keys: ['1', '2', '3', '4', '5'],
    does: 'Set how many caves it flies',
    press: (c, key) => c.aim({ distance: Number(key) }),
  },
  { keys: ['H'], does: 'Hint', press: (c) => c.play({ kind: 'hint' }) },
  { keys: ['U'], does: 'Undo', press: (c) => c.play({ kind: 'undo' }) },
];

export const keyHelp: Omit<Key, 'press'>[] = [
  { keys: ['Arrows'], does: 'Move the cursor' },
  { keys: ['Enter'], does: 'Choose it; again to step in' },
  { keys: ['Shift + arrow'], does: 'Walk one step' },
  ...letterKeys.map((key) => (key.keys.length > 1 ? { ...key, keys: ['1–5'] } : key)),
];

/** False if the key means nothing here. `onBoard` says that no button would take an Enter. */
export function pressKey(event: KeyboardEvent, controls: Controls, onBoard: boolean): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey) return false;
  const direction = arrowKeys[event.key];
  const isAiming = controls.mode.value.kind === 'aim';
  const letter = letterKeys.find(({ keys }) => keys.includes(event.key.toUpperCase()));
  let act: (() => void) | undefined;
  if (direction && isAiming) act = () => controls.aim({ direction });
  else if (direction && event.shiftKey) {
    act = () => controls.play({ kind: 'act', action: { kind: 'walk', direction } });
  } else if (direction) {
    controls.moveCursor(direction);
    return true;
  } else if (event.key === 'Escape') act = () => controls.cancel();
  else if (onBoard && (event.key === 'Enter' || event.key === ' ')) {
    act = () => (isAiming ? controls.fire() : controls.tap(controls.cursor.value));
  } else if (letter) act = () => letter.press(controls, event.key);

  // A key that is held too long must not step into the dark.
  if (!event.repeat) act?.();
  return !!act;
}
