// A guided game is an ordinary one, and its lesson follows from how the game stands. So undo, a reload
// and a player who runs ahead all need no care.
import type { DungeonView, Place } from '../../core/dungeon_calls';
import { find } from '../places';

export type ToolName = 'Undo' | 'Hint' | 'Explore' | 'Mark' | 'Shoot';

export interface Lesson {
  isDue: (view: DungeonView) => boolean;
  text: string;
  place?: Place;
  clues?: Place[];
  button?: ToolName;
}

export interface Guide {
  route: string;
  title: string;
  code: string;
  /** The last that is due is the one to show. */
  lessons: Lesson[];
  /** For the end: what is left to say, and where to go on to. */
  lastWords: string;
  next: { route: string; label: string };
}

export function hasVisited(view: DungeonView, ...places: Place[]): boolean {
  return places.every((place) => find(view.map, place)?.visited);
}
