import type { DungeonView } from '../../core/dungeon_calls';
import type { Guide } from './guide';
import { guidedDungeon } from './guided_dungeon';
import { guidedHunt } from './guided_hunt';

export function guideAt(route: string): Guide | undefined {
  return [guidedHunt, guidedDungeon].find((guide) => guide.route === route);
}

/** The one that teaches this kind of game. */
export function guideTo(view: DungeonView): Guide {
  return view.hunt ? guidedHunt : guidedDungeon;
}
