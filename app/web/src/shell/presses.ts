// One rule for every control: a press counts only if it was made on what the player had time to see,
// and never while a turn is under way. A finger that has moved was aimed at what it saw. One that has
// not may be a double tap, which would act on whatever has just appeared under it.
import { visit } from './router';

/** In milliseconds. It is also the longest double click that systems allow by default. */
const timeToSee = 500;
/** In pixels. */
const fingerWidth = 30;

/** Those of the screen on show. */
const turnsUnderWay = new Set<unknown>();
let changedAt = -Infinity;
let begun: PointerEvent | undefined;
let lastCounted: PointerEvent | undefined;

/** For whatever puts new controls on show. */
export function noteChange(): void {
  changedAt = performance.now();
}

/** The game takes no press until this has been worked out and shown. */
export function asTurn<Value>(work: Promise<Value>): Promise<Value> {
  turnsUnderWay.add(work);
  return work.finally(() => {
    if (turnsUnderWay.delete(work)) noteChange();
  });
}

export function isTurnUnderWay(): boolean {
  return turnsUnderWay.size > 0;
}

/** A key or a screen reader presses with no pointer. */
function counts(target: Element, press: PointerEvent | undefined): boolean {
  // Controls such as the zoom's are meant to be pressed in runs, and spend nothing.
  if (target.closest('[data-repeats]')) return true;
  // The header stays alive, so that a long turn can be left.
  if (isTurnUnderWay() && target.closest('main')) return false;
  if (!press) return true;
  const hasMoved =
    !lastCounted || Math.hypot(press.x - lastCounted.x, press.y - lastCounted.y) > fingerWidth;
  return press.timeStamp >= changedAt + (hasMoved ? 0 : timeToSee);
}

export function guardPresses(): void {
  visit.observe(() => turnsUnderWay.clear());
  addEventListener('pointerdown', (event) => (begun = event), { capture: true });
  const judge = (event: MouseEvent) => {
    const press = event.detail > 0 ? begun : undefined;
    begun = undefined;
    if (!counts(event.target as Element, press)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (press) {
      lastCounted = press;
      noteChange();
    }
  };
  addEventListener('click', judge, { capture: true });
}
