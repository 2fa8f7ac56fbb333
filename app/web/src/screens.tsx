import type { VNode } from 'preact';

import { holdsWorld } from './adventure/exported_page';
import {
  ExportedWorldScreen,
  LinkedWorldScreen,
  NamedAdventureScreen,
  PickedWorldScreen,
} from './adventure/opening_screens';
import { ShelfScreen } from './adventure/shelf_screen';
import { DeskScreen } from './desk/desk_screen';
import { DungeonScreen } from './dungeon/dungeon_screen';
import { ClassicScreen } from './home/classic_screen';
import { HomeScreen } from './home/home_screen';
import { RecordsScreen } from './home/records_screen';
import { visit } from './shell/router';

/** By the first part of a route, up to its slash. Each is given the rest. */
const screens = new Map<string, (rest: string) => VNode>([
  ['', () => (holdsWorld && visit.value.count === 0 ? <ExportedWorldScreen /> : <HomeScreen />)],
  ['adventure', (name) => (name ? <NamedAdventureScreen name={name} /> : <ShelfScreen />)],
  ['world', (rest) => <LinkedWorldScreen rest={rest} />],
  ['file', () => <PickedWorldScreen />],
  ['desk', (id) => <DeskScreen id={id} />],
  ['classic', () => <ClassicScreen />],
  ['records', () => <RecordsScreen />],
]);

/** Any other route is taken for a dungeon's code, so a mangled link is told what is wrong with it. */
export function screenFor(route: string): VNode {
  const [first = '', ...rest] = route.split('/');
  return screens.get(first)?.(rest.join('/')) ?? <DungeonScreen route={route} />;
}
