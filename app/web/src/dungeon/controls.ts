import type { Aim, Command, Direction, Mark, Place, Shot } from '../core/dungeon_calls';
import { failedAs } from '../core/core';
import { announce, reportAs } from '../shell/notices';
import { Observable } from '../shell/observable';
import { asTurn, isTurnUnderWay } from '../shell/presses';
import type { Game, Turn } from './game';
import { beside, crossesEdge, directionTo, find, isAt, isVenture, labelOf } from './places';

/** What a tap on the board means. */
export type Mode = { kind: 'walk'; chosen?: Place } | { kind: 'mark' } | ({ kind: 'aim' } & Aim);

const nextMark: Record<Mark, Mark> = { none: 'pit', pit: 'otyugh', otyugh: 'safe', safe: 'none' };

/** After this many milliseconds, the player is told that a turn is still being worked out. */
const patience = 500;

/**
 * Turns taps and keys into commands. A tap on a visited place travels, which cannot kill. A tap on
 * any other place only chooses it, and it takes a second to step in.
 */
export class Controls {
  readonly mode = new Observable<Mode>({ kind: 'walk' });
  /** The keyboard's place on the board. */
  readonly cursor: Observable<Place>;
  readonly isSlow = new Observable(false);
  readonly #game: Game;
  /** An Otyugh takes two arrows, so the aim stays until the player moves or kills. */
  #lastAim: Aim | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.cursor = new Observable(this.#view.map.player);
    game.turn.observe((turn) => this.#follow(turn));
  }

  get #view() {
    return this.#game.turn.value.view;
  }

  /** The shot that is being aimed. */
  get shot(): Shot | undefined {
    const mode = this.mode.value;
    return mode.kind === 'aim' ? this.#shotFor(mode) : undefined;
  }

  play(command: Command): void {
    if (isTurnUnderWay()) return;
    const timer = setTimeout(() => this.isSlow.set(true), patience);
    asTurn(this.#game.play(command))
      .catch((error: unknown) => {
        if (!failedAs(error, 'cancelled')) reportAs('That could not be done')(error);
      })
      .finally(() => {
        clearTimeout(timer);
        this.isSlow.set(false);
      });
  }

  tap(place: Place): void {
    const { map, status } = this.#view;
    const mode = this.mode.value;
    const known = find(map, place);
    if (status !== 'playing') return;
    this.cursor.set(place);
    if (mode.kind === 'aim') {
      this.aim({ direction: directionTo(map.player, place, map) ?? mode.direction });
    } else if (isAt(place, map.player) || (known?.visited && !isVenture(known))) {
      this.#goTo(place);
    } else if (mode.kind === 'mark') {
      this.cycleMark(place);
    } else if (!isAt(place, mode.chosen)) {
      this.#choose(place);
    } else if (!isVenture(known)) {
      this.cancel();
    } else {
      this.play({ kind: 'travel', place });
    }
  }

  cycleMark(place: Place): void {
    const known = find(this.#view.map, place);
    if (this.#view.status === 'playing' && !known?.visited) {
      this.play({ kind: 'mark', place, mark: nextMark[known?.mark ?? 'none'] });
    }
  }

  toggleMark(place: Place, mark: Mark): void {
    const isOn = find(this.#view.map, place)?.mark === mark;
    this.play({ kind: 'mark', place, mark: isOn ? 'none' : mark });
  }

  toggleMarking(): void {
    this.mode.set({ kind: this.mode.value.kind === 'mark' ? 'walk' : 'mark' });
  }

  /** If a doorway is chosen, it walks up to it and aims there. */
  toggleAiming(): void {
    const { map, shots } = this.#view;
    const mode = this.mode.value;
    const chosen = mode.kind === 'walk' && mode.chosen ? find(map, mode.chosen) : undefined;
    const intoTheDark = shots.find(({ way }) => way[0] && !find(map, way[0])?.visited);
    const shot = intoTheDark ?? shots[0];
    if (mode.kind === 'aim') this.cancel();
    // The library refuses this, and says why.
    else if (!shot)
      this.play({ kind: 'act', action: { kind: 'shoot', direction: 'north', distance: 1 } });
    else if (chosen && isVenture(chosen)) this.play({ kind: 'face', place: chosen });
    else this.aim(this.#lastAim ?? { direction: shot.direction, distance: 1 });
  }

  aim(change: Partial<Aim>): void {
    const shot = this.#shotFor({ distance: 1, ...this.shot, ...change });
    if (!shot) return;
    this.mode.set({ kind: 'aim', direction: shot.direction, distance: shot.distance });
    announce(`Aiming ${shot.direction}, distance ${shot.distance}. ${shot.text}`);
  }

  fire(): void {
    if (!this.shot) return;
    const { direction, distance } = this.shot;
    this.#lastAim = { direction, distance };
    this.play({ kind: 'act', action: { kind: 'shoot', direction, distance } });
  }

  cancel(): void {
    this.mode.set({ kind: 'walk' });
  }

  moveCursor(direction: Direction): void {
    const map =
      this.#view.wholeMap && this.#view.status === 'won' ? this.#view.wholeMap : this.#view.map;
    const from = this.cursor.value;
    const stays = !map.wrapped && crossesEdge(from, direction, map);
    this.cursor.set(stays ? from : beside(from, direction, map));
    if (this.mode.value.kind === 'walk') this.cancel();
    announce(labelOf(map, this.cursor.value));
  }

  #shotFor({ direction, distance }: Partial<Aim>): Shot | undefined {
    return this.#view.shots.find((s) => s.direction === direction && s.distance === distance);
  }

  #goTo(place: Place): void {
    if (!isAt(place, this.#view.map.player)) this.play({ kind: 'travel', place });
    else if (this.#view.lootHere) this.play({ kind: 'pickUp' });
    else {
      this.cancel();
      announce(labelOf(this.#view.map, place));
    }
  }

  #choose(place: Place): void {
    const { map } = this.#view;
    this.mode.set({ kind: 'walk', chosen: place });
    announce(
      labelOf(map, place) + (isVenture(find(map, place)) ? ' Choose it again to step in.' : ''),
    );
  }

  #follow({ view, before, command, outcome }: Turn): void {
    const hasMoved = !isAt(view.map.player, before?.map.player);
    if (hasMoved) this.cursor.set(view.map.player);
    if (hasMoved || view.otyughsLeft !== before?.otyughsLeft) this.#lastAim = undefined;
    const { kind } = this.mode.value;
    // Whoever finds a place safe is about to step in, so it stays chosen.
    const isCleared = command?.kind === 'mark' && ['safe', 'none'].includes(command.mark);
    const keepsMode =
      kind === 'mark' ? command?.kind === 'mark' || command?.kind === 'travel' : isCleared;
    if (outcome.facing) this.aim({ direction: outcome.facing, distance: 1 });
    else if (!keepsMode) this.cancel();
  }
}
