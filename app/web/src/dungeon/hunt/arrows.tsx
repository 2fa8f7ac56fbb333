// An arrow's line: as it is aimed, as it flies, and with all the others at the end.
import type { DungeonMap, Flight, Place, Stop } from '../../core/dungeon_calls';
import { Picture } from '../board/art';
import { centreOf, flight as lineOf, towards, translateTo, turnTo } from '../board/shapes';
import { isAt, keyOf } from '../places';
import { cutAt, timeToFly } from './hunt_controls';

interface LineProps {
  map: DungeonMap;
  flight: Flight;
}

/** To its last stop, with a head. */
export function Line({ map, flight }: LineProps) {
  const { path, turn } = lineOf(flight.from, flight.path, map);
  return (
    <g class="arrow-way">
      <path class="casing" d={path} pathLength={1} />
      <path class="line" d={path} pathLength={1} />
      <g class="end" transform={`${translateTo(flight.path.at(-1) ?? flight.from)} ${turn}`}>
        <path class="head" d="m-44-14 26 14-26 14z" />
      </g>
    </g>
  );
}

/** The whole flight with a stop at each cave, and over it the part that is picked. */
export function AimedLine({ map, flight, stop }: LineProps & { stop?: Stop }) {
  const { path } = lineOf(flight.from, flight.path, map);
  return (
    <>
      <g class="arrow-way whole">
        <path class="casing" d={path} />
        <path class="line" d={path} />
      </g>
      {stop && <Line map={map} flight={cutAt(flight, stop)} />}
      {flight.stops.map(({ place, distance }) => (
        <g
          key={distance}
          class={distance === stop?.distance ? 'stop picked' : 'stop'}
          data-at={keyOf(place)}
          transform={translateTo(place)}
        >
          <circle class="casing" r="41" />
          <circle r="41" />
          {distance === stop?.distance && <path d="M0-52v20M0 52V32M52 0H32M-52 0h20" />}
        </g>
      ))}
    </>
  );
}

/** A head at each way out of a place. */
export function WaysOut({ flights }: { flights: Flight[] }) {
  return flights.map(({ from, direction }) => {
    const { x, y } = towards(centreOf(from), direction, 54);
    return (
      <g key={direction} class="arrow-way" transform={`translate(${x} ${y}) ${turnTo(direction)}`}>
        <path class="head" d="m-12-17 28 17-28 17z" />
      </g>
    );
  });
}

export function FlyingArrow({ map, flight }: LineProps) {
  const { path } = lineOf(flight.from, flight.path, map);
  return (
    <g class="flying" style={{ '--time': `${timeToFly(flight)}ms` }}>
      <path class="trail" d={path} pathLength={1} />
      <g class="missile" style={{ offsetPath: `path('${path}')` }}>
        <g transform="rotate(45)">
          <Picture name="arrows" scale={1.05} />
        </g>
      </g>
    </g>
  );
}

export function Impact({ at }: { at: Place }) {
  return (
    <g transform={translateTo(at)}>
      <circle class="impact" r="44" />
    </g>
  );
}

const hues = [12, 195, 48, 315, 140, 265, 30, 170];

/** The two arrows of each kill have one colour, and are drawn in the order that they were shot. */
export function AllFlights({ map, flown }: { map: DungeonMap; flown: Flight[] }) {
  const landings = flown.map(({ path }) => path.at(-1));
  const prey = landings.filter((place, i) => !landings.slice(0, i).some((at) => isAt(at, place)));
  return flown.map((flight, i) => {
    const hue = hues[prey.findIndex((place) => isAt(place, landings[i])) % hues.length] ?? 0;
    const style = { '--arrow': `hsl(${hue} 100% 62%)`, '--wait': `${300 + 140 * i}ms` };
    return (
      <g key={i} class="flown" style={style}>
        <Line map={map} flight={flight} />
      </g>
    );
  });
}
