import { failedAs } from '../core/core';
import type { Aim, Command, Direction, Mark, Place } from '../core/dungeon_calls';
import { announce, reportAs } from '../shell/notices';
import { Observable } from '../shell/observable';
import { asTurn, isTurnUnderWay } from '../shell/presses';
import type { Game, Turn } from './game';
import { beside, crossesEdge, find, isAt, isVenture, labelOf } from './places';

/** As much of a shot as has been picked. */
export type Aiming = Partial<Aim> & { from?: Place };

/** What a tap on the board means. */
export type Mode = { kind: 'walk'; chosen?: Place } | { kind: 'mark' } | ({ kind: 'aim' } & Aiming);

/** After this many milliseconds, the player is told that a turn is still being worked out. */
const patience = 500;

/**
 * Turns taps and keys into commands. A tap on a place that may kill only chooses it, and it takes a
 * second to step in. Each kind of game says what a tap on safe ground does, and how to shoot.
 */
export abstract class Controls {
  readonly mode = new Observable<Mode>({ kind: 'walk' });
  /** The keyboard's place on the board. */
  readonly cursor: Observable<Place>;
  readonly isSlow = new Observable(false);
  protected readonly game: Game;

  constructor(game: Game) {
    this.game = game;
    this.cursor = new Observable(this.view.map.player);
    game.turn.observe((turn) => this.follow(turn));
  }

  /** `at` is the keyboard's place, if it was a key. */
  abstract toggleAiming(at?: Place): void;
  abstract aim(change: Aiming): void;
  abstract fire(): void;
  protected abstract tapWhileAiming(place: Place, aiming: Aiming): void;
  protected abstract tapGround(place: Place): void;

  protected get view() {
    return this.game.turn.value.view;
  }

  play(command: Command): void {
    if (!isTurnUnderWay()) void asTurn(this.carryOut(command));
  }

  tap(place: Place): void {
    const { map, status } = this.view;
    const mode = this.mode.value;
    const known = find(map, place);
    if (status !== 'playing') return;
    this.cursor.set(place);
    if (mode.kind === 'aim') this.tapWhileAiming(place, mode);
    else if (isAt(place, map.player) || (known?.visited && !known.otyugh)) this.tapGround(place);
    else if (mode.kind === 'mark') this.cycleMark(place);
    else if (!isAt(place, mode.chosen)) this.choose(place);
    else if (isVenture(map, place)) this.play({ kind: 'travel', place });
    else this.cancel();
  }

  cycleMark(place: Place): void {
    const known = find(this.view.map, place);
    if (this.view.status === 'playing' && !known?.visited) {
      this.play({ kind: 'cycleMark', place });
    }
  }

  toggleMark(place: Place, mark: Mark): void {
    const isOn = find(this.view.map, place)?.mark === mark;
    this.play({ kind: 'mark', place, mark: isOn ? 'none' : mark });
  }

  toggleMarking(): void {
    this.mode.set({ kind: this.mode.value.kind === 'mark' ? 'walk' : 'mark' });
  }

  followHint(): void {
    this.play({ kind: 'followHint' });
  }

  cancel(): void {
    this.mode.set({ kind: 'walk' });
  }

  moveCursor(direction: Direction): void {
    const map = this.view.wholeMap ?? this.view.map;
    const from = this.cursor.value;
    const stays = !map.wrapped && crossesEdge(from, direction, map);
    this.cursor.set(stays ? from : beside(from, direction, map));
    if (this.mode.value.kind === 'walk') this.cancel();
    announce(labelOf(map, this.cursor.value));
  }

  protected async carryOut(command: Command): Promise<void> {
    const timer = setTimeout(() => this.isSlow.set(true), patience);
    try {
      await this.game.play(command);
    } catch (error) {
      if (!failedAs(error, 'cancelled')) reportAs('That could not be done')(error);
    }
    clearTimeout(timer);
    this.isSlow.set(false);
  }

  protected choose(place: Place): void {
    const { map } = this.view;
    this.mode.set({ kind: 'walk', chosen: place });
    announce(labelOf(map, place) + (isVenture(map, place) ? ' Choose it again to step in.' : ''));
  }

  protected follow({ view, before, command, outcome }: Turn): void {
    if (!isAt(view.map.player, before?.map.player)) this.cursor.set(view.map.player);
    const { kind } = this.mode.value;
    // Whoever finds a place safe is about to step in, so it stays chosen.
    const isCleared = outcome.mark === 'safe' || outcome.mark === 'none';
    const isMarking = command?.kind === 'mark' || command?.kind === 'cycleMark';
    const keepsMode = kind === 'mark' ? isMarking || command?.kind === 'travel' : isCleared;
    if (!keepsMode) this.cancel();
  }
}
