import type { Flight, Place, Stop } from '../../core/dungeon_calls';
import { announce } from '../../shell/notices';
import { Observable } from '../../shell/observable';
import { asTurn, isTurnUnderWay } from '../../shell/presses';
import { Controls, type Aiming } from '../controls';
import { find, isAt, labelOf, nameOf } from '../places';

/** In milliseconds. The style sheet is given the same time. */
export function timeToFly({ path }: Flight): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 260 + 130 * path.length;
}

export function cutAt(flight: Flight, stop: Stop): Flight {
  return { ...flight, path: flight.path.slice(0, stop.step + 1), stops: [stop] };
}

/** The player picks a place to shoot from, a way out of it, and a stop on the arrow's flight. */
export class HuntControls extends Controls {
  /** The arrow in the air. What comes of it is not shown until it has landed. */
  readonly flying = new Observable<Flight | undefined>(undefined);

  /** The flight that is being aimed, and its stop if one is picked. */
  get aimed(): { flight?: Flight; stop?: Stop } {
    const mode = this.mode.value;
    if (mode.kind !== 'aim') return {};
    const flight = this.flightsFrom(mode.from).find((one) => one.direction === mode.direction);
    return { flight, stop: flight?.stops.find(({ distance }) => distance === mode.distance) };
  }

  /** The visited place that is chosen, or that is being shot from. */
  get standpoint(): Place | undefined {
    const mode = this.mode.value;
    const place = mode.kind === 'aim' ? mode.from : mode.kind === 'walk' ? mode.chosen : undefined;
    return place && this.#isGround(place) ? place : undefined;
  }

  flightsFrom(place: Place | undefined): Flight[] {
    return this.view.hunt?.flights.filter(({ from }) => isAt(from, place)) ?? [];
  }

  toggleAiming(at?: Place): void {
    if (this.mode.value.kind === 'aim') this.cancel();
    else this.#standAt(at && this.#isGround(at) ? at : this.standpoint);
  }

  aim(change: Aiming): void {
    const from = this.standpoint;
    const direction = change.direction ?? this.aimed.flight?.direction;
    const flight = this.flightsFrom(from).find((one) => one.direction === direction);
    if (!from || !flight) return;
    const { stops } = flight;
    // A miss loses the hunt, so no stop is picked for the player unless it is the only one.
    const stop = stops.length === 1 ? stops[0] : stops.find((s) => s.distance === change.distance);
    this.mode.set({ kind: 'aim', from, direction, distance: stop?.distance });
    const { map } = this.view;
    const listed = stops.map(({ place, distance }) => `${distance}, ${nameOf(map, place)}`);
    const told = stop ? `Landing at ${labelOf(map, stop.place)}` : `Stops: ${listed.join('; ')}.`;
    announce(`Aiming ${flight.direction} from ${nameOf(map, from)}. ${told}`);
  }

  fire(): void {
    const { flight, stop } = this.aimed;
    if (!flight || !stop) return;
    const { from: place, direction } = flight;
    const command = { kind: 'shootFrom', place, direction, distance: stop.distance } as const;
    // The library refuses a shot at a guarded side, and says why.
    if (stop.guarded) this.play(command);
    else this.#fly(cutAt(flight, stop), () => this.carryOut(command));
  }

  override followHint(): void {
    const flight = this.game.turn.value.hint?.flight;
    if (flight) this.#fly(flight, () => this.carryOut({ kind: 'followHint' }));
    else super.followHint();
  }

  protected tapGround(place: Place): void {
    if (!isAt(place, this.standpoint)) this.choose(place);
    else this.cancel();
  }

  protected tapWhileAiming(place: Place, { from }: Aiming): void {
    const stopsAt = (flight?: Flight) =>
      flight?.stops.filter((stop) => isAt(stop.place, place) && !this.#isGround(place)) ?? [];
    // A flight may come round to a cave again, and then each tap picks the other stop.
    const stops = stopsAt(this.aimed.flight);
    const stop = stops.find((one) => one !== this.aimed.stop) ?? stops[0];
    const turned = this.flightsFrom(from).find(({ path }) => isAt(path[0], place));
    if (stop) this.aim({ distance: stop.distance });
    else if (turned && turned !== this.aimed.flight) {
      this.aim({ direction: turned.direction, distance: stopsAt(turned)[0]?.distance });
    } else if (this.#isGround(place)) this.#standAt(place);
    else if (!this.aimed.flight?.path.some((passed) => isAt(passed, place))) this.choose(place);
  }

  #isGround(place: Place): boolean {
    return !!find(this.view.map, place)?.visited;
  }

  #standAt(from: Place | undefined): void {
    this.mode.set({ kind: 'aim', from });
    announce(
      from
        ? `Shooting from ${labelOf(this.view.map, from)} Choose a way out.`
        : 'Choose a visited place to shoot from.',
    );
  }

  #fly(flight: Flight, land: () => Promise<void>): void {
    if (isTurnUnderWay()) return;
    this.flying.set(flight);
    const flown = new Promise((resolve) => setTimeout(resolve, timeToFly(flight)));
    void asTurn(flown.then(land).finally(() => this.flying.set(undefined)));
  }
}
