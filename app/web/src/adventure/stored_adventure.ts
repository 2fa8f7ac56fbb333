import type { Passage, Story } from '../core/adventure_calls';
import { core, failedAs } from '../core/core';
import { causeOf, notify } from '../shell/notices';
import { adoptGame, gameChange, readGame, setGameAside } from '../storage/games';
import { changesElsewhere, write } from '../storage/store';
import { AdventureGame, type Keeper } from './game';

export const passagesKept = 500;

export function routeOf({ position }: Story): string {
  return `adventure/${position.name}`;
}

export function isPassage(value: unknown): value is Passage {
  const { line, text, room = '', hinted = '', help } = Object(value) as Partial<Passage>;
  const texts = [line, text, room, hinted, ...(help ? [help.before, help.after] : [])];
  return texts.every((field) => typeof field === 'string') && (!help || Array.isArray(help.rows));
}

function asStored({ position, passages }: Story) {
  const { save, memory, title, status, room } = position;
  return {
    save,
    memory,
    title,
    progress: status === 'lost' ? `${room}, and an end to undo` : room,
    finished: status === 'won',
    transcript: passages.slice(-passagesKept),
  };
}

/** Stores a saved game from a file, and returns its route. */
export function adoptAdventure(story: Story): Promise<string> {
  return adoptGame(routeOf(story), asStored(story));
}

/** Keeps a game in the browser, under the route that opens it. */
class StoredAdventure implements Keeper {
  #route: string;
  #revision = '';
  /** Whether storage has yet to say if it holds this game. */
  isUnknown = false;

  constructor(route: string) {
    this.#route = route;
  }

  async keep(story: Story): Promise<Story> {
    const revision = await write(gameChange(this.#route, asStored(story), this.#revision));
    if (revision !== undefined) {
      this.#revision = revision;
      return story;
    }
    const newer = await this.newer();
    if (!newer) return this.keep(story);
    notify({
      topic: 'elsewhere',
      text: 'This game has gone on in another tab, and here it is as it stands.',
    });
    return newer;
  }

  async newer(): Promise<Story | undefined> {
    const { game, revision, isUnknown = false } = await readGame(this.#route);
    this.isUnknown = isUnknown;
    if (revision === this.#revision && revision !== '') return undefined;
    try {
      const memory = typeof game?.memory === 'string' ? game.memory : '';
      const story = game && (await core.call('adventure.resume', { save: game.save, memory }));
      this.#revision = revision;
      const transcript = Array.isArray(game?.transcript) ? game.transcript.filter(isPassage) : [];
      return story && transcript.length > 0 ? { ...story, passages: transcript } : story;
    } catch (error) {
      if (!failedAs(error, 'refused')) throw error;
      await setGameAside(this.#route, { value: game?.save, revision }, causeOf(error));
      return this.newer();
    }
  }
}

/** The game that is stored under a route, or else the one that `begin` gives, if it gives any. */
export async function openAdventure(
  route: string,
  begin: () => Promise<Story | null | undefined>,
): Promise<AdventureGame> {
  const keeper = new StoredAdventure(route);
  const changesSeen = changesElsewhere.value;
  const stored = await keeper.newer();
  if (stored) {
    const game = new AdventureGame(stored, keeper);
    // A replay takes time, and no screen was listening meanwhile.
    if (changesElsewhere.value !== changesSeen) await game.refresh();
    return game;
  }
  const opening = await begin();
  if (opening) {
    return new AdventureGame(keeper.isUnknown ? opening : await keeper.keep(opening), keeper);
  }
  throw new Error(
    keeper.isUnknown
      ? 'this browser’s storage cannot be read just now'
      : 'no adventure of that name is bundled, or kept in this browser',
  );
}
