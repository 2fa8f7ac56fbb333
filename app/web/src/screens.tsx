import type { VNode } from 'preact';

import { heldRoute } from './adventure/exported_page';
import { DungeonScreen } from './dungeon/dungeon_screen';
import { ClassicScreen } from './home/classic_screen';
import { HomeScreen } from './home/home_screen';
import { RecordsScreen } from './home/records_screen';
import { Lazy } from './shell/lazy';

type Adventures = typeof import('./adventure/screens');

function adventure(pick: (screens: Adventures) => VNode): VNode {
  return <Lazy what="The adventure" load={() => import('./adventure/screens').then(pick)} />;
}

function desk(id: string): VNode {
  return <Lazy what="The desk" load={async () => (await import('./desk/desk')).deskFor(id)} />;
}

/** By the first part of a route, up to its slash. Each is given the rest. */
const screens = new Map<string, (rest: string) => VNode>([
  ['', () => <HomeScreen />],
  [
    'adventure',
    (name) => adventure((a) => (name ? <a.NamedAdventureScreen name={name} /> : <a.ShelfScreen />)),
  ],
  ['world', (rest) => adventure((a) => <a.LinkedWorldScreen rest={rest} />)],
  ['file', () => adventure((a) => <a.PickedWorldScreen />)],
  [heldRoute, () => adventure((a) => <a.ExportedWorldScreen />)],
  ['desk', desk],
  ['classic', () => <ClassicScreen />],
  ['records', (rest) => <RecordsScreen linked={rest} />],
]);

/** Any other route is taken for a dungeon's code, so a mangled link is told what is wrong with it. */
export function screenFor(route: string): VNode {
  const [first = '', ...rest] = route.split('/');
  return screens.get(first)?.(rest.join('/')) ?? <DungeonScreen route={route} />;
}
