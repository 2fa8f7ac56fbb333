import type { Place, Shot } from '../../core/dungeon_calls';
import { announce } from '../../shell/notices';
import { Controls, type Aiming } from '../controls';
import type { Turn } from '../game';
import { directionTo, find, isAt, isVenture, labelOf } from '../places';

/** For a game with no map, in which a tap on safe ground travels, and a shot starts at the player. */
export class MazeControls extends Controls {
  /** An Otyugh takes two arrows, so the aim stays until the player moves or kills. */
  #lastAim: Aiming | undefined;

  /** The shot that is being aimed. */
  get shot(): Shot | undefined {
    const mode = this.mode.value;
    return mode.kind === 'aim' ? this.#shotFor(mode) : undefined;
  }

  /** If a doorway is chosen, it walks up to it and aims there. */
  toggleAiming(): void {
    const { map, shots } = this.view;
    const mode = this.mode.value;
    const chosen = mode.kind === 'walk' ? mode.chosen : undefined;
    const intoTheDark = shots.find(({ way }) => way[0] && !find(map, way[0])?.visited);
    const shot = intoTheDark ?? shots[0];
    if (mode.kind === 'aim') this.cancel();
    // The library refuses this, and says why.
    else if (!shot)
      this.play({ kind: 'act', action: { kind: 'shoot', direction: 'north', distance: 1 } });
    else if (chosen && isVenture(map, chosen)) this.play({ kind: 'face', place: chosen });
    else this.aim(this.#lastAim ?? { direction: shot.direction, distance: 1 });
  }

  aim(change: Aiming): void {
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

  override followHint(): void {
    const { hint } = this.game.turn.value;
    if (hint && !hint.isFar) this.play({ kind: 'act', action: hint.action });
    else super.followHint();
  }

  protected tapWhileAiming(place: Place, { direction }: Aiming): void {
    const { map } = this.view;
    this.aim({ direction: directionTo(map.player, place, map) ?? direction });
  }

  protected tapGround(place: Place): void {
    if (!isAt(place, this.view.map.player)) this.play({ kind: 'travel', place });
    else if (this.view.lootHere) this.play({ kind: 'pickUp' });
    else {
      this.cancel();
      announce(labelOf(this.view.map, place));
    }
  }

  protected override follow(turn: Turn): void {
    const { view, before, outcome } = turn;
    const hasKilled = view.otyughsLeft !== before?.otyughsLeft;
    if (hasKilled || !isAt(view.map.player, before.map.player)) this.#lastAim = undefined;
    super.follow(turn);
    if (outcome.facing) this.aim({ direction: outcome.facing, distance: 1 });
  }

  #shotFor({ direction, distance }: Aiming): Shot | undefined {
    return this.view.shots.find((s) => s.direction === direction && s.distance === distance);
  }
}
