import type { Direction, MapPlace } from '../core/dungeon_calls';
import { Scene } from '../dungeon/board/scene';
import { directions } from '../dungeon/places';

function at(row: number, column: number, ways: string, rest: Partial<MapPlace> = {}) {
  const exits: Direction[] = directions.filter((way) => ways.includes(way.charAt(0)));
  return { row, column, exits, ...rest };
}

const visited = true;
const tunnel = true;

const places = [
  at(0, 0, 'se', { visited, tunnel }),
  at(0, 1, 'wse', { visited, draft: 1 }),
  at(0, 2, 'w', { mark: 'pit' }),
  at(0, 3, 'se', { visited, tunnel, smell: 'faint' }),
  at(0, 4, 'wse', { visited, smell: 'strong' }),
  at(0, 5, 'w', { end: true }),
  at(1, 0, 'n', { visited, treasure: true }),
  at(1, 1, 'ne', { visited, tunnel }),
  at(1, 2, 'we', { visited, tunnel }),
  at(1, 3, 'wne', { visited }),
  at(1, 4, 'wn'),
];

export function Banner() {
  return <Scene rows={2} columns={6} places={places} player={{ row: 1, column: 3 }} />;
}
