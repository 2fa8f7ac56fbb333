// The games of every kind, each under the route that opens it.
import { writeNote } from './notes';
import { list, read, setAside, write, type Change, type Stored } from './store';

export interface StoredGame {
  version: 1;
  /** In the library's format. */
  save: string;
  title: string;
  /** A few words on how far it has come. */
  progress: string;
  finished: boolean;
  /** An adventure's latest lines and answers. */
  transcript?: unknown;
  /** What an adventure's player has last spoken of. */
  memory?: unknown;
  /** Milliseconds since 1970. */
  playedAt: number;
}

export interface ListedGame extends StoredGame {
  route: string;
  revision: string;
}

const prefix = 'game/';
const finishedGamesKept = 30;

function isGame(value: unknown): value is StoredGame {
  const game = Object(value) as Partial<StoredGame>;
  const texts = [game.save, game.title, game.progress];
  return (
    game.version === 1 &&
    texts.every((text) => typeof text === 'string') &&
    Number.isFinite(game.playedAt)
  );
}

export function setGameAside(route: string, stored: Stored, cause: string): Promise<void> {
  return setAside(prefix + route, stored, `A stored game was damaged, and is set aside: ${cause}.`);
}

/** The revision is for `gameChange`, whether or not there is a game. */
export async function readGame(
  route: string,
): Promise<{ game?: StoredGame; revision: string; isUnknown?: true }> {
  const stored = await read(prefix + route);
  const { value, revision, isUnknown } = stored;
  if (value === undefined) return { revision, isUnknown };
  if (isGame(value)) return { game: value, revision };
  await setGameAside(route, stored, 'it is not a saved game');
  return readGame(route);
}

export function gameChange(
  route: string,
  game: Omit<StoredGame, 'version' | 'playedAt'>,
  replaces: string,
): Change {
  const value: StoredGame = { version: 1, ...game, playedAt: Date.now() };
  return { key: prefix + route, value, replaces };
}

/** The name of the note that holds a game's time since its last turn. */
export function clockNoteOf(route: string): string {
  return `thinking/${route}`;
}

export async function removeGame({ route, revision }: ListedGame): Promise<void> {
  const isRemoved = await write({ key: prefix + route, value: undefined, replaces: revision });
  if (isRemoved) writeNote(clockNoteOf(route), null);
}

/** The latest first. It also drops the oldest finished games, whose results are in the records. */
export async function listGames(): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  for (const stored of await list(prefix)) {
    const route = stored.key.slice(prefix.length);
    if (isGame(stored.value)) games.push({ ...stored.value, route, revision: stored.revision });
    else await setGameAside(route, stored, 'it is not a saved game');
  }
  games.sort((a, b) => b.playedAt - a.playedAt);
  const dropped = games.filter((game) => game.finished).slice(finishedGamesKept);
  await Promise.all(dropped.map(removeGame));
  return games.filter((game) => !dropped.includes(game));
}

/**
 * Stores a game that came from a file, and returns its route. A different game that is already at
 * `route` is left alone, and this one goes beside it, as `route~2`.
 */
export async function adoptGame(
  route: string,
  game: Omit<StoredGame, 'version' | 'playedAt'>,
): Promise<string> {
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? route : `${route}~${copy}`;
    const present = await readGame(free);
    const losesNothing = !present.game || game.save.startsWith(present.game.save);
    if (losesNothing && (await write(gameChange(free, game, present.revision)))) return free;
  }
}
