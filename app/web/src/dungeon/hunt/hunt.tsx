import './hunt.css';

import type { DungeonView, Flight, Place, Stop } from '../../core/dungeon_calls';
import { Icon } from '../../shell/icons';
import { useObserved } from '../../shell/observable';
import { Rings } from '../board/overlays';
import { translateTo } from '../board/shapes';
import type { Game, Turn } from '../game';
import type { Kind, PromptParts } from '../kind';
import { find, isAt, keyOf, labelOf, nameOf } from '../places';
import { AimedLine, AllFlights, FlyingArrow, Impact, Line, WaysOut } from './arrows';
import { HuntControls } from './hunt_controls';

interface PartProps {
  view: DungeonView;
  controls: HuntControls;
}

/** Each place that a smell speaks of is lit. The dark lairs stand out, with how far away they are. */
function SmellRange({ view, from }: { view: DungeonView; from: Place }) {
  const { near = [], ring = [] } = view.hunt?.smells.find(({ place }) => isAt(place, from)) ?? {};
  return [near, ring].map((places, i) =>
    places.map((place) => {
      const known = find(view.map, place);
      const isDarkLair = known?.lair && !known.visited;
      return (
        <g
          key={keyOf(place)}
          class={`range ${i === 0 ? 'near' : 'far'} ${isDarkLair ? '' : 'faded'}`}
          data-at={keyOf(place)}
          transform={translateTo(place)}
        >
          <rect x="-46" y="-46" width="92" height="92" rx="20" />
          {isDarkLair && (
            <>
              <circle cx="-34" cy="-34" r="15" />
              <text x="-34" y="-25">
                {i + 1}
              </text>
            </>
          )}
        </g>
      );
    }),
  );
}

function Drawing({ turn, controls }: { turn: Turn; controls: HuntControls }) {
  const flying = useObserved(controls.flying);
  const { view, before, hint } = turn;
  const { map } = view;
  const flown = view.hunt?.flown ?? [];
  if (flying) return <FlyingArrow map={map} flight={flying} />;

  const { standpoint, aimed } = controls;
  const isAiming = controls.mode.value.kind === 'aim';
  const latest = flown.at(-1);
  const landing = before && view.arrows < before.arrows ? latest?.path.at(-1) : undefined;
  const others = controls.flightsFrom(standpoint).filter((one) => one !== aimed.flight);
  return (
    <>
      {view.status === 'won' && <AllFlights map={map} flown={flown} />}
      {view.death?.cause === 'miss' && latest && <Line map={map} flight={latest} />}
      {landing && <Impact key={view.arrows} at={landing} />}
      {standpoint && !isAiming && <SmellRange view={view} from={standpoint} />}
      {hint?.flight && !isAiming && <Line map={map} flight={hint.flight} />}
      {isAiming && <Rings kind="chosen" places={[standpoint]} />}
      {isAiming && <WaysOut flights={others} />}
      {aimed.flight && <AimedLine map={map} flight={aimed.flight} stop={aimed.stop} />}
    </>
  );
}

function WayButtons({ controls, from }: { controls: HuntControls; from: Place }) {
  return (
    <>
      <b class="lead-in" aria-hidden="true">
        Shoot
      </b>
      {controls.flightsFrom(from).map(({ direction }) => (
        <button
          key={direction}
          class={`button way ${direction}`}
          aria-label={`Shoot ${direction}`}
          onClick={() => controls.aim({ direction })}
        >
          <Icon name="onward" />
        </button>
      ))}
    </>
  );
}

function StopButtons(props: PartProps & { flight: Flight; stop?: Stop }) {
  const { view, controls, flight, stop } = props;
  return (
    <>
      <button
        class="button primary"
        disabled={!stop || stop.guarded}
        onClick={() => controls.fire()}
      >
        Fire
      </button>
      <div class="choices" role="group" aria-label="Where it lands">
        {flight.stops.map(({ place, distance }, i) => (
          <button
            key={distance}
            class="button"
            aria-pressed={distance === stop?.distance}
            onClick={() => controls.aim({ distance })}
          >
            {nameOf(view.map, place)}
            {flight.stops.slice(0, i).some((earlier) => isAt(earlier.place, place)) && (
              <small> again</small>
            )}
          </button>
        ))}
      </div>
    </>
  );
}

const smellMeanings = {
  none: 'No smell: no Otyugh is 1 or 2 moves away.',
  faint: 'Faint: one Otyugh is 2 moves away, and none is nearer.',
  strong: 'Strong: an Otyugh is 1 move away, or two or more are 2 moves away.',
};

function promptFor(view: DungeonView, controls: HuntControls): PromptParts | undefined {
  const { map } = view;
  const { standpoint, aimed } = controls;
  const { flight, stop } = aimed;
  const isAiming = controls.mode.value.kind === 'aim';
  if (flight) {
    const start = `From ${nameOf(map, flight.from)}, ${flight.direction}`;
    const warning = stop?.guarded
      ? 'The Otyugh guards that side. Try another stop or passage.'
      : 'A miss loses the hunt.';
    return {
      news: stop
        ? `${start}, into ${nameOf(map, stop.place)} by its ${stop.side} passage.`
        : `${start}.`,
      advice: stop ? warning : 'Tap the ringed cave where the arrow should land.',
      buttons: <StopButtons view={view} controls={controls} flight={flight} stop={stop} />,
    };
  }
  if (standpoint) {
    return {
      news: labelOf(map, standpoint),
      advice: isAiming
        ? 'Choose a way out, to see the arrow’s whole flight.'
        : smellMeanings[find(map, standpoint)?.smell ?? 'none'],
      buttons: <WayButtons controls={controls} from={standpoint} />,
    };
  }
  if (!isAiming) return undefined;
  return {
    news: 'Tap a bright place to shoot from.',
    advice: 'To find one, trace a passage from the Otyugh’s lair.',
  };
}

export function hunt(game: Game): Kind {
  const controls = new HuntControls(game);
  return {
    controls,
    promptFor: ({ view }) => promptFor(view, controls),
    restingPrompt: ({ view }) => ({
      news: view.hunt?.flown.length
        ? ''
        : 'Slay every Otyugh. Each takes two arrows, through two different passages.',
      advice: 'Tap a bright place to read its smell, or to shoot from it.',
    }),
    drawing: (turn) => <Drawing turn={turn} controls={controls} />,
  };
}
