import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';

import type { Mark, Place } from '../core/dungeon_calls';
import { Player, Rings } from './board/overlays';
import type { Mode } from './controls';
import type { Turn } from './game';
import type { Lesson } from './guides/guide';
import { find } from './places';

interface PointersProps {
  turn: Turn;
  mode: Mode;
  cursor: Place;
  lesson?: Lesson;
  /** What this kind of game adds. */
  children: ComponentChildren;
}

/** A hint, a death or a lesson: each is about a place, and reasons from others. */
export function reasoningIn(turn: Turn, lesson?: Lesson) {
  return turn.hint ?? turn.view.death ?? lesson;
}

/** What is drawn over the map. */
export function Pointers({ turn, mode, cursor, lesson, children }: PointersProps) {
  const { view, outcome, before, hint } = turn;
  const { map, death } = view;
  const { steps } = outcome;
  const walk = useMemo(
    () => steps && before && { from: before.map.player, steps },
    [steps, before],
  );
  const isAiming = mode.kind === 'aim';
  const unmarked = (places: Place[] = [], mark: Mark) =>
    places.filter((place) => find(map, place)?.mark !== mark && !find(map, place)?.otyugh);
  const isOnBoard = view.status === 'playing' || (view.status === 'won' && !view.hunt);
  return (
    <>
      <Rings kind="deadly" places={unmarked(hint?.pits, 'pit')} />
      <Rings kind="prey" places={unmarked(hint?.otyughs, 'otyugh')} />
      {!isAiming && (
        <Rings kind={death ? 'fatal' : 'goal'} places={[reasoningIn(turn, lesson)?.place]} />
      )}
      {mode.kind === 'walk' && <Rings kind="chosen" places={[mode.chosen]} />}
      {children}
      {isOnBoard && <Player map={map} walk={walk} />}
      {!isAiming && <Rings kind="cursor" places={[cursor]} />}
    </>
  );
}
