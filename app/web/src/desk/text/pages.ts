// Which form shows each part of a world, and what an author calls it.
import { waysOf } from './exits';
import { nameAt } from './names';
import type { Path, WorldText } from './world_text';

/** Each entry of these has a form of its own. */
const kinds = {
  rooms: 'room',
  directions: 'exit',
  items: 'thing',
  spareItems: 'thing',
  endings: 'ending',
  on: 'rule',
  after: 'rule',
  onEnter: 'rule',
  eachTurn: 'rule',
  customActions: 'rule',
  accepts: 'gift',
  topics: 'topic',
  replies: 'reply',
} as const;

export type PageKind = 'world' | 'conversation' | (typeof kinds)[keyof typeof kinds];

export interface Page {
  kind: PageKind;
  path: Path;
}

export const conversationWording = 'talk to';

/** From the world's form down to the one that shows this part, as far as they still exist. */
export function pagesTo(world: WorldText, path: Path): Page[] {
  const pages: Page[] = [{ kind: 'world', path: [] }];
  for (let i = 0; i + 1 < path.length; i++) {
    const list = String(path[i]);
    if (!Object.hasOwn(kinds, list)) continue;
    const isConversation = path[++i] === conversationWording && list === 'on';
    const page: Page = {
      kind: isConversation ? 'conversation' : kinds[list as keyof typeof kinds],
      path: path.slice(0, i + 1),
    };
    if (world.has(page.path)) pages.push(page);
  }
  return pages;
}

function titleOfRule(world: WorldText, path: Path): string {
  const [list, wording] = path.slice(-2);
  if (list === 'onEnter') return 'On coming in';
  if (list === 'eachTurn') return 'After each turn';
  if (list === 'customActions') return `On “${world.words([...path, 'phrases', 0])}”`;
  if (list === 'after') return `After “${String(wording)}”`;
  return `On “${String(wording)}”`;
}

export function titleOf(world: WorldText, path: Path): string {
  const { kind } = pagesTo(world, path).at(-1) ?? { kind: 'world' };
  const key = String(path.at(-1));
  switch (kind) {
    case 'world':
      return 'World';
    case 'room':
    case 'thing':
    case 'ending':
      return nameAt(world, path) || `Unnamed ${kind}`;
    case 'exit': {
      const [{ name, to }] = waysOf(world, path);
      return `${name} to ${to}`;
    }
    case 'rule':
      return titleOfRule(world, path);
    case 'conversation':
      return 'Conversation';
    case 'gift':
      return `Given ${key === '*' ? 'anything else' : key}`;
    case 'topic':
      return `About ${key === '*' ? 'anything else' : key}`;
    case 'reply':
      return `“${world.words([...path, 'reply'])}”`;
  }
}

const worldFields = new Map([
  ['startingRoom', 'The starting room'],
  ['endingRoom', 'The winning room'],
]);

/** "Cellar › chest". */
export function placeInWords(world: WorldText, path: Path): string {
  const titles = pagesTo(world, path).map((page) => titleOf(world, page.path));
  const place = titles.slice(1).join(' › ') || (worldFields.get(String(path[0])) ?? 'World');
  return path.includes('validKeyNames') ? `${place} › its key` : place;
}
