import { useMemo } from 'preact/hooks';

import type { Place, Shot } from '../core/dungeon_calls';
import { ArrowWay, Player, Rings } from './board/overlays';
import type { Mode } from './controls';
import type { Turn } from './game';
import { find } from './places';
import type { Lesson } from './tutorial';

function shotTakenIn({ before, command, outcome }: Turn): Shot | undefined {
  const action = outcome.accepted && command?.kind === 'act' ? command.action : undefined;
  return action?.kind === 'shoot'
    ? before?.shots.find((s) => s.direction === action.direction && s.distance === action.distance)
    : undefined;
}

interface PointersProps {
  turn: Turn;
  mode: Mode;
  shot?: Shot;
  cursor: Place;
  lesson?: Lesson;
}

/** A hint, a death or a lesson: each is about a place, and reasons from others. */
export function reasoningIn(turn: Turn, lesson?: Lesson) {
  return turn.hint ?? turn.view.death ?? lesson;
}

/** What is drawn over the map. */
export function Pointers({ turn, mode, shot, cursor, lesson }: PointersProps) {
  const { view, outcome, before, hint } = turn;
  const { map, death } = view;
  const { steps } = outcome;
  const walk = useMemo(
    () => steps && before && { from: before.map.player, steps },
    [steps, before],
  );
  const taken = shotTakenIn(turn);
  return (
    <>
      <Rings
        kind="deadly"
        places={hint?.pits.filter((pit) => find(map, pit)?.mark !== 'pit') ?? []}
      />
      {!shot && (
        <Rings kind={death ? 'fatal' : 'goal'} places={[reasoningIn(turn, lesson)?.place]} />
      )}
      {mode.kind === 'walk' && <Rings kind="chosen" places={[mode.chosen]} />}
      {shot && <ArrowWay map={map} shot={shot} />}
      {taken && <ArrowWay key={view.turn} map={map} shot={taken} isFlying />}
      {view.status !== 'lost' && <Player map={map} walk={walk} />}
      {!shot && <Rings kind="cursor" places={[cursor]} />}
    </>
  );
}
