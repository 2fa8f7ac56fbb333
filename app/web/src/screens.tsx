import type { VNode } from 'preact';

import { DungeonScreen } from './dungeon/dungeon_screen';
import { ClassicScreen } from './home/classic_screen';
import { HomeScreen } from './home/home_screen';
import { RecordsScreen } from './home/records_screen';

/** By the first part of a route, up to its slash. Each is given the rest. */
const screens = new Map<string, (rest: string) => VNode>([
  ['', () => <HomeScreen />],
  ['classic', () => <ClassicScreen />],
  ['records', () => <RecordsScreen />],
]);

/** Any other route is taken for a dungeon's code, so a mangled link is told what is wrong with it. */
export function screenFor(route: string): VNode {
  const [first = '', ...rest] = route.split('/');
  return screens.get(first)?.(rest.join('/')) ?? <DungeonScreen route={route} />;
}
