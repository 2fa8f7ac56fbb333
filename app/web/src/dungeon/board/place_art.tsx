import type { MapPlace } from '../../core/dungeon_calls';
import { Picture } from './art';
import { towards } from './shapes';

/** In the middle of its place, or else as a badge at the corner. */
function Smell({ place, isCentral }: { place: MapPlace; isCentral: boolean }) {
  if (!place.smell) return null;
  const fills = isCentral && !place.tunnel;
  return (
    <g
      class={place.stale ? 'smell stale' : 'smell'}
      transform={isCentral ? undefined : 'translate(30 -29)'}
    >
      {!isCentral && <circle r="19" />}
      <Picture name={place.smell} scale={fills ? 0.75 : isCentral ? 0.58 : 0.48} />
      {place.stale && <path class="strike" d="M-17 14 17-14" />}
    </g>
  );
}

/** What is in a place whose floor is drawn. The middle is kept for what matters most. */
export function Contents({ place, hasPlayer }: { place: MapPlace; hasPlayer: boolean }) {
  if (place.pit) return <Picture name="pit" scale={1.15} />;
  const { draft, smell, end, otyugh, treasure, arrows } = place;
  const isTaken = !!draft || hasPlayer || !!otyugh || !!end;
  const lootIsCentral = !isTaken && !smell && !(treasure && arrows);
  const loot = (x: number, y: number) => (lootIsCentral ? { scale: 0.75 } : { x, y, scale: 0.58 });
  return (
    <>
      {end && <circle class="way-out" r="39" />}
      {end && <Picture name="daylight" />}
      {otyugh && <Picture name="otyugh" scale={end ? 0.85 : 1} />}
      {place.slain && (
        <Picture
          name="bones"
          {...(draft || smell ? { x: 27, y: 29, scale: 0.55 } : { scale: 0.8 })}
        />
      )}
      {draft && !otyugh && !end && (
        <text class={`draft draft-${draft}`} y="19">
          {draft}
        </text>
      )}
      {!otyugh && !end && <Smell place={place} isCentral={!isTaken} />}
      {treasure && <Picture name="gem" {...loot(27, 27)} />}
      {arrows && <Picture name="arrows" {...loot(-27, -26)} />}
    </>
  );
}

/** A place that is not visited: a doorway, or a mark in the dark. */
export function Unknown({ place }: { place: MapPlace }) {
  const { mark, end } = place;
  return (
    <>
      {end && <circle r="75" fill="url(#lamplight)" />}
      <circle class={`doorway ${mark ?? (end ? 'end' : 'blank')}`} r="30" />
      {end && (
        <Picture name="daylight" {...(mark ? { x: 27, y: -27, scale: 0.5 } : { scale: 0.7 })} />
      )}
      {mark && <Picture name={mark} scale={0.76} />}
      {!mark && !end && (
        <text class="question" y="14">
          ?
        </text>
      )}
    </>
  );
}

/** A place on a hunt's map that is not visited. Its floor is drawn already. */
export function Charted({ place, isDoorway }: { place: MapPlace; isDoorway: boolean }) {
  const { mark, otyugh, pit, slain, guarded } = place;
  if (!mark && !otyugh && !pit && !slain) {
    return isDoorway ? (
      <text class="question charted" y="12">
        ?
      </text>
    ) : null;
  }
  return (
    <>
      {mark && !otyugh && !pit && !slain ? (
        <Unknown place={place} />
      ) : (
        <Contents place={place} hasPlayer={false} />
      )}
      {guarded && <Picture name="shield" scale={0.78} {...towards({ x: 0, y: 0 }, guarded, 44)} />}
    </>
  );
}
