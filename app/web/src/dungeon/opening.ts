// Finds the position that a route stands for: the one that is stored there, or else a new deal.
import { core, failedAs } from '../core/core';
import type { Position } from '../core/dungeon_calls';
import { causeOf } from '../shell/notices';
import { readGame, setGameAside } from '../storage/games';
import dailySeeds from './daily_seeds.json';
import { guideAt } from './guides/guides';

/** `caveat` is what there is to say before play. */
type Opening = Position & { caveat: string };

export interface Opened {
  route: string;
  position: Opening;
  /** Of what is stored under the route. */
  revision: string;
}

/** Nothing if no game is stored there, or none that can be played. */
export async function resume(route: string): Promise<{ position?: Opening; revision: string }> {
  const { game, revision } = await readGame(route);
  try {
    const asked = game && { save: game.save, now: Date.now() };
    return { position: asked && (await core.call('dungeon.resume', asked)), revision };
  } catch (error) {
    if (!failedAs(error, 'refused')) throw error;
    await setGameAside(route, { value: game?.save, revision }, causeOf(error));
    return resume(route);
  }
}

export async function openRoute(route: string, signal: AbortSignal): Promise<Opened> {
  const guide = guideAt(route);
  const { position, revision } = await resume(route);
  // A lesson that was finished is given again.
  if (position && !(guide && position.view.status === 'won')) return { route, position, revision };

  signal.throwIfAborted();
  const code = guide?.code ?? route.replace(/~\d+$/, '');
  const seed = new Map<string, string>(Object.entries(dailySeeds)).get(code);
  const dealt = await core.call('dungeon.deal', { code, seed, now: Date.now() });
  if (guide || dealt.view.code === route) return { route, position: dealt, revision };
  const stored = await resume(dealt.view.code);
  return { route: dealt.view.code, position: stored.position ?? dealt, revision: stored.revision };
}
